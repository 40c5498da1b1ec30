import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { ladderFault, textFault } from "../../../src/jobs/sheet/sheet-faults.js";
import { captionOf, wordBankOf } from "../../../src/worksheet/sheet.js";
import { withSpelling } from "../../../src/worksheet/spellings.js";
import { editLadder, reroll } from "./actions.js";
import { Fault, NoticeAt } from "./make-parts.js";
import { WaysOn } from "./rung-editor.js";
import { moved, type Panel, RungRow } from "./rung-row.js";
import type { DraftPuzzle } from "./saved-sheet.js";
import { cluesOf } from "./to-print.js";
import { workshop } from "./workshop.js";

export function PuzzleCard({ puzzle, index }: { puzzle: DraftPuzzle; index: number }): VNode {
  const shop = workshop();
  const { draft } = shop;
  const { id, ladder, difficulty, par } = puzzle;
  const number = index + 1;
  const [panel, setPanel] = useState<Panel>();
  const toggle = (kind: "extend" | "more"): void => setPanel(panel?.kind === kind ? undefined : { kind });
  const clues = cluesOf(draft, puzzle);
  const wholeFault = ladderFault(puzzle, { ...draft, shuffle: draft.shuffle && draft.showClues });
  const steps = `${!draft.showClues && par !== undefined ? "Par: " : ""}${plural(ladder.length - 1, "step")}`;
  const rearrange = (done: string, puzzles: DraftPuzzle[]): void =>
    shop.change(done, { puzzles, seed: undefined });

  return (
    <article class="card puzzle" aria-label={`Puzzle ${number}`}>
      <div class="puzzle-head">
        <h2>
          {number}. {ladder[0]} to {ladder.at(-1)}{" "}
          <small>{[steps, difficulty, captionOf(puzzle, draft)].filter(Boolean).join(" · ")}</small>
        </h2>
        <button type="button" aria-label={`Reroll puzzle ${number}`} onClick={() => reroll(id)}>
          Reroll
        </button>
      </div>
      <NoticeAt at={id} />
      {wholeFault && (
        <p class="fault of-ladder" role="alert">
          {wholeFault}
        </p>
      )}
      <Fault text={textFault("caption", puzzle.caption ?? "")} />
      {draft.wordBank && ladder.length > 2 && (
        <small>
          Word bank:{" "}
          {wordBankOf(ladder, draft)
            .map((word) => withSpelling(puzzle.spellings, word))
            .join(", ")}
        </small>
      )}
      {draft.shuffle && draft.showClues && (
        <small> These clues print in a mixed order, apart from the ladder.</small>
      )}
      <ol>
        {ladder.map((word, at) => (
          <RungRow
            key={at}
            puzzle={puzzle}
            number={number}
            at={at}
            clue={draft.showClues ? clues.get(word) : undefined}
            panel={panel}
            onPanel={setPanel}
          />
        ))}
      </ol>
      <p class="row tools">
        <button
          type="button"
          class="link"
          aria-expanded={panel?.kind === "extend"}
          onClick={() => toggle("extend")}
        >
          Extend
        </button>
        <button
          type="button"
          class="link"
          aria-expanded={panel?.kind === "more"}
          onClick={() => toggle("more")}
        >
          Move, remove or caption
        </button>
      </p>
      {panel?.kind === "extend" && (
        <div class="panel">
          <WaysOn
            puzzle={puzzle}
            from={ladder.at(-1)!}
            until={undefined}
            onWords={(words, finished) => {
              if (finished) setPanel(undefined);
              editLadder(puzzle, "extending the ladder", { ladder: [...ladder, ...words] });
            }}
          />
        </div>
      )}
      {panel?.kind === "more" && (
        <div class="panel">
          <p class="row">
            <button
              type="button"
              disabled={index === 0}
              onClick={() => rearrange("moving the ladder", moved(draft.puzzles, index, -1))}
            >
              Move up
            </button>
            <button
              type="button"
              disabled={number === draft.puzzles.length}
              onClick={() => rearrange("moving the ladder", moved(draft.puzzles, index, 1))}
            >
              Move down
            </button>
            <button
              type="button"
              onClick={() =>
                rearrange(
                  "removing the ladder",
                  draft.puzzles.filter((other) => other.id !== id),
                )
              }
            >
              Remove ladder
            </button>
          </p>
          <label class="field">
            Caption
            <input
              value={puzzle.caption ?? ""}
              onInput={({ currentTarget: { value: caption } }) =>
                shop.change(
                  "the caption",
                  {
                    puzzles: draft.puzzles.map((other) => (other.id === id ? { ...other, caption } : other)),
                  },
                  { box: `caption ${id}` },
                )
              }
            />
          </label>
        </div>
      )}
    </article>
  );
}
