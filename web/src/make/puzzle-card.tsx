import type { VNode } from "preact";
import { plural } from "../../../src/messages/text.js";
import { movedTiles } from "../../../src/messages/tiles.js";
import { Tiles } from "../parts.js";
import type { DraftPuzzle } from "./saved-sheet.js";

interface Props {
  number: number;
  puzzle: DraftPuzzle;
  /** Missing on a sheet without clues. */
  clues: ReadonlyMap<string, string> | undefined;
  onReroll(): void;
  onEdit(word: string, clue: string): void;
}

export function PuzzleCard({ number, puzzle: { ladder, moves }, clues, onReroll, onEdit }: Props): VNode {
  const steps = ladder.length - 1;
  return (
    <article class="card puzzle">
      <div class="puzzle-head">
        <h2>
          {number}. {ladder[0]} to {ladder.at(-1)} <small>{plural(steps, "step")}</small>
        </h2>
        <button type="button" aria-label={`Reroll puzzle ${number}`} onClick={onReroll}>
          Reroll
        </button>
      </div>
      <ol>
        {ladder.map((word, step) => (
          <li key={word} class={step === 0 || step === steps ? "end" : undefined}>
            <span class="unseen">{word}</span>
            <Tiles tiles={movedTiles(ladder[step - 1], word, moves)} />
            {clues && step > 0 && step < steps && (
              <textarea
                rows={1}
                aria-label={`Clue for ${word} in puzzle ${number}`}
                placeholder="No clue yet: write one"
                value={clues.get(word) ?? ""}
                onInput={({ currentTarget }) => onEdit(word, currentTarget.value.replace(/\n/g, " "))}
              />
            )}
          </li>
        ))}
      </ol>
    </article>
  );
}
