import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { shifted } from "../../../src/jobs/sheet/edit.js";
import type { SheetFault } from "../../../src/worksheet/faults.js";
import { captionOf, isShuffled, type SheetPuzzle, wordBankOf } from "../../../src/worksheet/sheet.js";
import { spelt } from "../../../src/worksheet/spellings.js";
import { once } from "../once.js";
import { editLadder, removeLadder, reroll } from "./actions.js";
import { Action, Faults, NoticeAt } from "./make-parts.js";
import { WaysOn } from "./rung-editor.js";
import { type Panel, RungRow } from "./rung-row.js";
import { workshop } from "./workshop.js";

interface Props {
  puzzle: SheetPuzzle;
  index: number;
  faults: readonly SheetFault[];
}

export function PuzzleCard({ puzzle, index, faults }: Props): VNode {
  const shop = workshop();
  const { sheet } = shop;
  const { id, ladder, difficulty, par } = puzzle;
  const number = index + 1;
  const [panel, setPanel] = useState<Panel>();
  const toggle = (kind: "extend" | "more"): void => setPanel(panel?.kind === kind ? undefined : { kind });
  const bank = wordBankOf(sheet, puzzle);
  const steps = `${!sheet.showClues && par !== undefined ? "Par: " : ""}${plural(ladder.length - 1, "step")}`;
  const move = (by: 1 | -1): void =>
    shop.change("moving the ladder", { puzzles: shifted(sheet.puzzles, index, by), seed: undefined });
  function setCaption(caption: string): void {
    const puzzles = sheet.puzzles.map((other) => (other.id === id ? { ...other, caption } : other));
    shop.change("the caption", { puzzles, seed: undefined }, { box: `caption ${id}` });
  }

  return (
    <article class="card puzzle" aria-label={`Puzzle ${number}`}>
      <div class="puzzle-head">
        <h2>
          {number}. {spelt(puzzle, ladder[0]!)} to {spelt(puzzle, ladder.at(-1)!)}{" "}
          <small>{[steps, difficulty, captionOf(sheet, puzzle)].filter(Boolean).join(" · ")}</small>
        </h2>
        <button type="button" aria-label={`Reroll puzzle ${number}`} onClick={() => reroll(id)}>
          Reroll
        </button>
      </div>
      <NoticeAt at={id} />
      <Faults faults={faults.filter(({ at }) => at === undefined)} />
      {bank.length > 0 && <small>Word bank: {bank.join(", ")}</small>}
      {isShuffled(sheet) && <small> These clues print in a mixed order, apart from the ladder.</small>}
      <ol>
        {ladder.map((_, at) => (
          <RungRow
            key={at}
            puzzle={puzzle}
            number={number}
            at={at}
            faults={faults.filter((fault) => fault.at === at)}
            panel={panel}
            onPanel={setPanel}
          />
        ))}
      </ol>
      <p class="row tools">
        <Action label="Extend" open={panel?.kind === "extend"} onClick={() => toggle("extend")} />
        <Action
          label="Move, remove or caption"
          open={panel?.kind === "more"}
          onClick={() => toggle("more")}
        />
      </p>
      {panel?.kind === "extend" && (
        <div class="panel">
          <WaysOn
            puzzle={puzzle}
            from={ladder.at(-1)!}
            until={undefined}
            onWords={(words, finished, edit) => {
              if (finished) setPanel(undefined);
              editLadder(puzzle, "extending the ladder", [...ladder, ...words], edit);
            }}
          />
        </div>
      )}
      {panel?.kind === "more" && (
        <div class="panel">
          <p class="row">
            <button type="button" disabled={index === 0} onClick={() => move(-1)}>
              Move up
            </button>
            <button type="button" disabled={number === sheet.puzzles.length} onClick={() => move(1)}>
              Move down
            </button>
            <button type="button" onClick={once(() => removeLadder(puzzle))}>
              Remove ladder
            </button>
          </p>
          <label class="field">
            Caption
            <input
              value={puzzle.caption ?? ""}
              onInput={({ currentTarget }) => setCaption(currentTarget.value)}
            />
          </label>
        </div>
      )}
    </article>
  );
}
