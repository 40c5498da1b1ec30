import type { VNode } from "preact";
import { withClue } from "../../../src/jobs/sheet/edit.js";
import type { SheetFault } from "../../../src/worksheet/faults.js";
import { type Clue, clueKey, clueOf } from "../../../src/worksheet/sheet.js";
import { workshop } from "./workshop.js";

interface Props {
  /** Such as "puzzle 2". */
  place: string;
  word: string;
  spelling: string;
  clue: Clue | undefined;
  faults: readonly SheetFault[];
}

export function ClueBox({ place, word: tiles, spelling: word, clue, faults }: Props): VNode {
  const shop = workshop();
  const text = clue?.text ?? "";
  const edited = clue?.source === "edit";
  const key = clueKey(shop.sheet, tiles, word);
  const uses = edited
    ? shop.sheet.puzzles.filter((puzzle) => clueOf(shop.sheet, puzzle, tiles)?.source === "edit").length
    : 0;
  const write = (typed: string): void =>
    shop.change(`the clue for ${word}`, withClue(shop.sheet, key, typed), { box: `clue ${word}` });

  return (
    <div class="clue">
      {/* An unseen copy of the text gives the box its height, since WebKit lacks field-sizing. */}
      <div class="growing" data-text={text}>
        <textarea
          rows={1}
          class={edited ? "edited" : undefined}
          aria-label={`Clue for ${word} in ${place}`}
          aria-invalid={faults.some((fault) => fault.kind === "unprintable" && fault.text === "clue")}
          placeholder="Write a clue"
          value={text}
          // A clue is one line.
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      </div>
      {edited && (
        <small>
          Edited for {word} on this sheet{uses > 1 && `, in ${uses} ladders`}.{" "}
          <button
            type="button"
            class="link"
            aria-label={`Reset the clue of ${word}`}
            onClick={() => shop.change("resetting the clue", withClue(shop.sheet, key, undefined))}
          >
            Reset
          </button>
        </small>
      )}
    </div>
  );
}
