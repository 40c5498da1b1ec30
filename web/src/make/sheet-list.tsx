// The maker's sheets, and their files.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { FileButton } from "../parts.js";
import { openFile } from "./actions.js";
import { download } from "./downloads.js";
import { NoticeAt } from "./make-parts.js";
import { allDrafts, defaultTitle, readDraft } from "./saved-sheet.js";
import { useWorkshop } from "./workshop.js";

export function SheetList(): VNode {
  const shop = useWorkshop();
  const [open, setOpen] = useState(false);
  const sheets = open ? allDrafts() : [];

  function startSheet(): void {
    const titles = new Set(sheets.map(({ draft }) => draft.title));
    const { paper, recipe } = shop.draft;
    let number = sheets.length + 1;
    while (titles.has(`${defaultTitle(recipe)} ${number}`)) number++;
    shop.create(
      "the new sheet",
      readDraft({
        title: `${defaultTitle(recipe)} ${number}`,
        paper,
        recipe: { language: recipe.language, vocabulary: recipe.vocabulary },
      }),
    );
  }

  return (
    <details class="sheets" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        My sheets <small>{shop.draft.title}</small>
      </summary>
      <ul>
        {sheets.map(({ id, draft }) => (
          <li key={id}>
            <button type="button" aria-current={id === shop.id} onClick={() => shop.open(id)}>
              {draft.title.trim() || defaultTitle(draft.recipe)}{" "}
              <small>{plural(draft.puzzles.length, "ladder")}</small>
            </button>
          </li>
        ))}
      </ul>
      <div class="fields">
        <button type="button" onClick={startSheet}>
          New sheet
        </button>
        <button
          type="button"
          disabled={sheets.length === 0}
          onClick={({ detail }) => detail < 2 && shop.delete()}
        >
          Delete this one
        </button>
        <button
          type="button"
          disabled={shop.draft.puzzles.length === 0}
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
          device.
        </small>
      </p>
    </details>
  );
}
