// How the sheet is set, and the ways to hand it to pupils other than on paper.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LONGEST_CODE, LONGEST_LINK } from "../../../src/jobs/sheet/pupils-page.js";
import { textFault } from "../../../src/jobs/sheet/sheet-faults.js";
import type { Paper } from "../../../src/worksheet/sheet.js";
import { CopyButton } from "../copy-button.js";
import { Checkbox, Select } from "../parts.js";
import { hideLastWords } from "./actions.js";
import { download, isHosted, linkFor } from "./downloads.js";
import { Fault, NoticeAt } from "./make-parts.js";
import { countFaults, styleFault } from "./to-print.js";
import { useWorkshop } from "./workshop.js";

const PAPER_CHOICES: [Paper, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

export function SheetOptions(): VNode {
  const shop = useWorkshop();
  const { draft } = shop;
  const titleFault = textFault("title", draft.title);
  const option = (
    name: "showClues" | "wordBank" | "shuffle" | "large",
    label: string,
    disabled = false,
  ): VNode => (
    <Checkbox
      label={label}
      checked={draft[name] && !disabled}
      disabled={disabled}
      onChange={(on) => shop.change("the layout option", { [name]: on })}
    />
  );
  return (
    <>
      <div class="fields printing">
        <label class="field">
          Title
          <input
            value={draft.title}
            aria-invalid={titleFault !== undefined}
            onInput={({ currentTarget }) =>
              shop.change("the title", { title: currentTarget.value }, { box: "title" })
            }
          />
        </label>
        <Select
          label="Paper"
          value={draft.paper}
          choices={PAPER_CHOICES}
          onChange={(paper) => shop.change("the paper", { paper })}
        />
      </div>
      <Fault text={titleFault} />
      {option("showClues", "Print the clues")}
      <details>
        <summary>More about the layout</summary>
        {option("wordBank", "Word bank: list the missing words")}
        <Checkbox label="Hide the last word" checked={draft.hideLast} onChange={hideLastWords} />
        {option("shuffle", "Shuffle the clues", !draft.showClues)}
        {option("large", "Large boxes, for beginners")}
        <NoticeAt at="style" />
      </details>
      <Fault text={styleFault(draft)} />
      <ForPupils />
    </>
  );
}

function ForPupils(): VNode {
  const { draft } = useWorkshop();
  const [open, setOpen] = useState(false);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>For a tablet or whiteboard</summary>
      <small>
        Pupils type each rung and see if it is right. The page is one small file, and needs no internet.
      </small>
      <p class="row">
        <button
          type="button"
          disabled={draft.puzzles.length === 0}
          onClick={({ detail }) => download("page", "pupils", detail)}
        >
          Download page for pupils
        </button>
      </p>
      <NoticeAt at="pupils" />
      {!draft.showClues && !draft.wordBank && (
        <p class="note">The page has the clues, since it accepts just one word for each rung.</p>
      )}
      {open && draft.puzzles.length > 0 && <PupilsLink />}
    </details>
  );
}

function PupilsLink(): VNode {
  const shop = useWorkshop();
  const { draft } = shop;
  const link = useMemo(
    () => (isHosted() && countFaults(draft, "page") === 0 ? linkFor(draft) : undefined),
    [draft],
  );
  if (!isHosted()) {
    return (
      <p class="note">
        This app is running on your own computer ({location.hostname}), so pupils could not reach a link or a
        QR code. Give them the file.
      </p>
    );
  }
  if (!link) return <p class="note">There will be a link once the steps marked in red are mended.</p>;
  if (link.length > LONGEST_LINK)
    return (
      <p class="note">
        This sheet is too long for a link or a QR code. Give pupils the file, or remove some ladders.
      </p>
    );
  return (
    <>
      <p class="row">
        <CopyButton label="Copy link for pupils" look="link" text={link} />
        <a href={link} target="_blank" rel="noopener">
          Try it
        </a>
      </p>
      <small>The link carries the sheet, so copy it again after a change.</small>
      {link.length > LONGEST_CODE ? (
        <p class="note">This sheet is too long for a QR code. About ten ladders fit.</p>
      ) : (
        <Checkbox
          label="Print a QR code on the PDF"
          checked={draft.code}
          onChange={(code) => shop.change("the QR code", { code })}
        />
      )}
    </>
  );
}
