import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { textFault } from "../../../src/jobs/sheet/sheet-faults.js";
import { Fault } from "./make-parts.js";
import type { Clues, DraftPuzzle } from "./saved-sheet.js";
import { editOf } from "./to-print.js";
import { workshop } from "./workshop.js";

interface Props {
  puzzle: DraftPuzzle;
  number: number;
  word: string;
  clue: string;
  /** It stands beside an end, because a file put it there. */
  atEnd: boolean;
}

export function ClueBox({ puzzle, number, word, clue, atEnd }: Props): VNode {
  const shop = workshop();
  const faultId = useId();
  const fault = textFault("clue", clue);
  const edited = !atEnd && editOf(shop.draft, word) !== undefined;
  const uses = shop.draft.puzzles.filter(({ ladder }) =>
    ladder.slice(1, shop.draft.hideLast ? undefined : -1).includes(word),
  ).length;
  const others = (clues: Clues): Clues => clues.filter(([other]) => other !== word);

  function write(text: string): void {
    const { edits, puzzles } = shop.draft;
    const endClues: Clues = [...others(puzzle.endClues), [word, text]];
    const changes = atEnd
      ? { puzzles: puzzles.map((other) => (other.id === puzzle.id ? { ...other, endClues } : other)) }
      : { edits: [...others(edits), [word, text]] as Clues };
    shop.change(`the clue for ${word}`, changes, { box: `clue ${word}` });
  }

  return (
    <div class="clue">
      {/* An unseen copy of the text gives the box its height, since WebKit lacks field-sizing. */}
      <div class="growing" data-text={clue}>
        <textarea
          rows={1}
          class={edited ? "edited" : undefined}
          aria-label={`Clue for ${word} in puzzle ${number}`}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          placeholder="No clue yet: write one"
          value={clue}
          // A clue is one line.
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      </div>
      <Fault id={faultId} text={fault} />
      {edited && (
        <small>
          Edited for {word} on this sheet{uses > 1 && `, in ${uses} ladders`}.{" "}
          <button
            type="button"
            class="link"
            aria-label={`Reset the clue of ${word}`}
            onClick={() => shop.change("resetting the clue", { edits: others(shop.draft.edits) })}
          >
            Reset
          </button>
        </small>
      )}
      {!edited && puzzle.fromWordNet.includes(word) && (
        <small>From WordNet, a dictionary for adults: read it first.</small>
      )}
    </div>
  );
}
