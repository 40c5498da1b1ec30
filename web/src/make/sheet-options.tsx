// How the sheet is set, and the ways to hand it to pupils other than on paper.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { whyWordBanks } from "../../../src/messages/faults.js";
import { type SheetFault, stops } from "../../../src/worksheet/faults.js";
import { isFlag } from "../../../src/worksheet/fields.js";
import { OPTION_NAMES, OPTIONS, type OptionName } from "../../../src/worksheet/options.js";
import { LONGEST_CODE, LONGEST_LINK, pupilsLink } from "../../../src/worksheet/page/page.js";
import { hasWrittenClues, isEmpty, type Sheet } from "../../../src/worksheet/sheet.js";
import { CopyButton } from "../copy-button.js";
import { Checkbox, Select } from "../parts.js";
import { setClueKind, setOption } from "./actions.js";
import { download, isHosted } from "./downloads.js";
import { Faults, NoticeAt } from "./make-parts.js";
import { Artwork } from "./publishing.js";
import { workshop } from "./workshop.js";

interface Props {
  faults: readonly SheetFault[];
}

/** The switches that have a place of their own. Any other stands under "More about the layout". */
const ELSEWHERE: OptionName[] = ["showClues", "code", "book"];

const CLUE_CHOICES: [Sheet["clueKind"], string][] = [
  ["children", "Written, for children"],
  ["adult", "Written, for adults"],
  ["pictures", "Pictures, for those who cannot read yet"],
];

const PAPERS = ["a4", "letter"];
const TRIMS = [
  "a5",
  "5x8in",
  "5.25x8in",
  "5.5x8.5in",
  "6x9in",
  "7x10in",
  "8x10in",
  "129x198mm",
  "156x234mm",
  "170x240mm",
];
const paperName = (paper: string): string =>
  paper.replace(/^[al]/, (first) => first.toUpperCase()).replace(/x([\d.]+)/, " × $1 ");

export function OptionFields({ faults }: Props): VNode {
  const { sheet } = workshop();
  const own = faults.filter(
    (fault) => fault.kind === "unprintable" && fault.puzzle === undefined && !fault.word,
  );
  const more = OPTION_NAMES.filter((name) => OPTIONS[name].check === isFlag && !ELSEWHERE.includes(name));
  const why = whyWordBanks(sheet, "pdf");
  const publishing =
    sheet.book === true || [sheet.recipe, sheet.madeBy].some(({ start }) => start === "book");
  // A sheet from the command may be on any paper.
  const papers = new Set([...PAPERS, ...(publishing ? TRIMS : []), sheet.paper]);
  return (
    <>
      <div class="fields printing">
        <label class="field">
          {OPTIONS.title.label}
          <input
            value={sheet.title ?? ""}
            placeholder={sheetSentences(sheet.language).title}
            aria-invalid={own.length > 0}
            onInput={({ currentTarget }) => setOption("title", currentTarget.value || undefined)}
          />
        </label>
        <Select
          label={OPTIONS.paper.label}
          value={sheet.paper}
          choices={[...papers].map((paper) => [paper, paperName(paper)])}
          onChange={(paper) => setOption("paper", paper)}
        />
      </div>
      <Faults faults={own} />
      {publishing && <Switch name="book" />}
      <Switch name="showClues" />
      {sheet.showClues && sheet.language === undefined && (
        <Select
          label={OPTIONS.clueKind.label}
          value={sheet.clueKind ?? "children"}
          choices={CLUE_CHOICES}
          onChange={setClueKind}
        />
      )}
      <details>
        <summary>More about the layout</summary>
        {more.map((name) => (
          <Switch key={name} name={name} />
        ))}
      </details>
      {why && <p class="note">{why}</p>}
      {publishing && <Artwork />}
      <ForPupils faults={faults} />
    </>
  );
}

function Switch({ name }: { name: OptionName }): VNode {
  const { sheet } = workshop();
  const disabled = name === "shuffle" && !hasWrittenClues(sheet);
  return (
    <Checkbox
      label={OPTIONS[name].label}
      checked={!!sheet[name] && !disabled}
      disabled={disabled}
      onChange={(on) => setOption(name, on)}
    />
  );
}

function ForPupils({ faults }: Props): VNode {
  const { sheet } = workshop();
  const why = whyWordBanks(sheet, "page");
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
          disabled={isEmpty(sheet)}
          onClick={({ detail }) => download("page", "pupils", detail)}
        >
          Download page for pupils
        </button>
      </p>
      <NoticeAt at="pupils" />
      {why && <p class="note">{why}</p>}
      {sheet.large && (
        <p class="note">The page fits itself to the screen, so large boxes are for paper only.</p>
      )}
      {open && !isEmpty(sheet) && <PupilsLink faults={faults} />}
    </details>
  );
}

function PupilsLink({ faults }: Props): VNode {
  const { sheet } = workshop();
  const link = useMemo(() => pupilsLink(sheet, location.href), [sheet]);
  if (!isHosted()) {
    return (
      <p class="note">
        This app is running on your own computer ({location.hostname}), so pupils could not reach a link or a
        QR code. Give them the file.
      </p>
    );
  }
  if (faults.some((fault) => stops(fault, "page")))
    return <p class="note">There will be a link once the ladders marked in red are mended.</p>;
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
        <Switch name="code" />
      )}
    </>
  );
}
