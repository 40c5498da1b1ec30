// What only an editor or the maker of a book sees.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { titleOf } from "../../../src/worksheet/wording.js";
import { Checkbox } from "../parts.js";
import { download } from "./downloads.js";
import { allSheets } from "./kept-sheet.js";
import { NoticeAt } from "./make-parts.js";
import type { Recipe } from "./recipe.js";
import { summaryOf } from "./sheet-list.js";
import { workshop } from "./workshop.js";

export function EarlierSheets({
  recipe: { exclude = [] },
  onChange,
}: {
  recipe: Recipe;
  onChange(changes: Partial<Recipe>): void;
}): VNode {
  const shop = workshop();
  const others = useMemo(
    () =>
      allSheets().filter(
        ({ id, sheet }) =>
          id !== shop.id && sheet.language === shop.sheet.language && sheet.puzzles.length > 0,
      ),
    [shop.id],
  );
  if (others.length === 0)
    return (
      <small>
        For the next in a series, start a new sheet under “My sheets”. You can then keep clear of this one's
        puzzles.
      </small>
    );
  return (
    <fieldset>
      <legend>Repeat nothing from</legend>
      {others.map(({ id, sheet }) => (
        <Checkbox
          key={id}
          label={`${titleOf(sheet)} (${summaryOf(sheet)})`}
          checked={exclude.includes(id)}
          onChange={(on) =>
            onChange({ exclude: on ? [...exclude, id] : exclude.filter((other) => other !== id) })
          }
        />
      ))}
    </fieldset>
  );
}

export function Artwork(): VNode {
  const disabled = workshop().sheet.puzzles.length === 0;
  return (
    <div>
      <p class="row">
        <button
          type="button"
          disabled={disabled}
          onClick={({ detail }) => download("zip", "artwork", detail)}
        >
          Download artwork
        </button>
        <button
          type="button"
          disabled={disabled}
          onClick={({ detail }) => download("csv", "artwork", detail)}
        >
          Download table
        </button>
      </p>
      <p>
        <small>For a layout program: an SVG of each puzzle and answer, and a CSV of every rung.</small>
      </p>
      <NoticeAt at="artwork" />
    </div>
  );
}
