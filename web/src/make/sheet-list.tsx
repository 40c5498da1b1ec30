// The maker's sheets, and their files.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { LANGUAGES } from "../../../src/languages/codes.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";
import { isEmpty } from "../../../src/worksheet/sheet.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { once } from "../once.js";
import { FileButton } from "../parts.js";
import { openFile } from "./actions.js";
import { download } from "./downloads.js";
import { allSheets, readKeptSheet } from "./kept-sheet.js";
import { NoticeAt } from "./make-parts.js";
import { useWorkshop } from "./workshop.js";

export function SheetList(): VNode {
  const shop = useWorkshop();
  const [open, setOpen] = useState(false);
  const sheets = open ? allSheets() : [];

  function startSheet(): void {
    const { paper, language, recipe } = shop.sheet;
    shop.create(
      "the new sheet",
      readKeptSheet({ paper, language, recipe: { vocabulary: recipe.vocabulary } }),
    );
  }

  return (
    <details class="sheets" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        My sheets <small>{titleOf(shop.sheet)}</small>
      </summary>
      <ul>
        {sheets.map(({ id, sheet }) => (
          <li key={id}>
            <button type="button" aria-current={id === shop.id} onClick={() => shop.open(id)}>
              {titleOf(sheet)} <small>{summaryOf(sheet)}</small>
            </button>
          </li>
        ))}
      </ul>
      <div class="fields">
        <button type="button" onClick={startSheet}>
          New sheet
        </button>
        <button type="button" disabled={sheets.length === 0} onClick={once(() => shop.delete())}>
          Delete this one
        </button>
        <button
          type="button"
          disabled={isEmpty(shop.sheet)}
          onClick={({ detail }) => download("file", "sheets", detail)}
        >
          Save as a file
        </button>
        <FileButton label="Open a file" onFile={openFile} />
      </div>
      <NoticeAt at="sheets" />
      <p>
        <small>
          Sheets are kept in this browser as you work. A file keeps one for good, or takes it to another
          device. The backup at the foot of the page holds them all.
        </small>
      </p>
    </details>
  );
}

/** Enough to tell two sheets of one title apart. */
export function summaryOf({ language = "en", puzzles, words }: Sheet): string {
  const first = (words.length > 0 ? words : puzzles.map(({ ladder }) => ladder[0])).slice(0, 3);
  return [LANGUAGES[language].name, plural(puzzles.length, "ladder"), first.join(", ")]
    .filter(Boolean)
    .join(" · ");
}
