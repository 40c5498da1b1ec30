// One word of a ladder in Make: what is wrong with the step to it, its clue, and the panel that edits it.

import type { VNode } from "preact";
import type { Dispatch, StateUpdater } from "preact/hooks";
import { checkChainMoves } from "../../../src/core/words/leaps.js";
import { shifted } from "../../../src/jobs/sheet/edit.js";
import type { SheetFault } from "../../../src/worksheet/faults.js";
import { boxesAt, pictureOf } from "../../../src/worksheet/rows.js";
import {
  clueOf,
  hasWrittenClues,
  isBlank,
  isPictured,
  type SheetPuzzle,
} from "../../../src/worksheet/sheet.js";
import { spellingOf } from "../../../src/worksheet/spellings.js";
import { MOVE_NAMES } from "../choices.js";
import { once } from "../once.js";
import { Tiles } from "../parts.js";
import { type Edit, editLadder, keepLeaps } from "./actions.js";
import { ClueBox } from "./clue-box.js";
import { Action, Fault, Faults } from "./make-parts.js";
import { PictureClue } from "./picture-clue.js";
import { WaysOn, WordChoices } from "./rung-editor.js";
import { workshop } from "./workshop.js";

/** The one that is open in a card. `at` is the word to change or to insert below, or the one after a gap. */
export type Panel = { kind: "change" | "insert" | "bridge"; at: number } | { kind: "extend" | "more" };

interface Props {
  puzzle: SheetPuzzle;
  number: number;
  at: number;
  faults: readonly SheetFault[];
  panel: Panel | undefined;
  onPanel: Dispatch<StateUpdater<Panel | undefined>>;
}

export function RungRow({ puzzle, number, at, faults, panel, onPanel }: Props): VNode {
  const { ladder, moves } = puzzle;
  const [above, word, below] = [ladder[at - 1], ladder[at]!, ladder[at + 1]];
  const open = panel && "at" in panel && panel.at === at ? panel.kind : undefined;
  const { sheet } = workshop();
  const given = !isBlank(sheet, puzzle, at);
  const clue = clueOf(sheet, puzzle, word);
  const spelling = spellingOf(puzzle.spellings, word);
  const fault = faults.find((other) => other.kind === "illegal-step");
  const leap = faults.find((other) => other.kind === "unasked-leap");
  const boxes = boxesAt(sheet, puzzle, at, true);
  const bridge = (
    <Action
      label="Add rungs here"
      open={open === "bridge"}
      onClick={() => onPanel(open === "bridge" ? undefined : { kind: "bridge", at })}
    />
  );
  const present = (...words: (string | undefined)[]): string[] =>
    words.filter((other) => other !== undefined);

  function edit(done: string, words: string[], next?: Panel, how?: Edit): void {
    // A panel that was opened in the meantime stays open.
    editLadder(puzzle, done, words, how).then(() => onPanel((now) => (now === panel ? next : now)));
  }
  const spliced = (start: number, end: number, ...words: string[]): string[] => [
    ...ladder.slice(0, start),
    ...words,
    ...ladder.slice(end),
  ];

  return (
    <li class={given ? "end" : undefined}>
      {fault && (
        <Fault fault={fault}>
          {fault.move.fault !== "same-word" && bridge}
          {fault.needed && (
            <Action
              label={`Allow “${MOVE_NAMES.get(fault.needed)}”`}
              onClick={() =>
                editLadder(puzzle, "allowing the move", ladder, {
                  moves: checkChainMoves([...moves, fault.needed]),
                })
              }
            />
          )}
        </Fault>
      )}
      {leap && (
        <Fault fault={leap}>
          {bridge}
          <Action label="It is meant" onClick={once(() => keepLeaps(puzzle))} />
        </Fault>
      )}
      {(fault || leap) && open === "bridge" && (
        <div class="panel">
          <WaysOn
            puzzle={puzzle}
            from={above!}
            until={word}
            onWords={(words, _, how) =>
              edit("adding rungs", spliced(at, at, ...words), { kind: "bridge", at: at + words.length }, how)
            }
          />
        </div>
      )}
      <button
        type="button"
        class="rung"
        aria-label={`Change ${word} in puzzle ${number}`}
        aria-expanded={open === "change"}
        onClick={() => onPanel(open === "change" ? undefined : { kind: "change", at })}
      >
        <Tiles tiles={boxes.map(({ letter, mark, fresh }) => ({ letter: letter + mark, marked: fresh }))} />
      </button>
      {isPictured(sheet) && <PictureClue name={pictureOf(word, !given)} />}
      {hasWrittenClues(sheet) && (clue || !given) && (
        <ClueBox
          place={`puzzle ${number}`}
          word={word}
          spelling={spelling ?? word}
          clue={clue}
          faults={faults}
        />
      )}
      {spelling && spelling !== word && <small class="aside">Spelt {spelling}</small>}
      <Faults faults={faults.filter((other) => other !== fault && other !== leap)} />
      {open === "change" && (
        <div class="panel">
          <WordChoices
            puzzle={puzzle}
            beside={present(above, below)}
            onWord={(other, how) => edit(`changing ${word}`, spliced(at, at + 1, other), undefined, how)}
          />
          <p class="row">
            <button
              type="button"
              disabled={above === undefined}
              onClick={() => edit(`moving ${word}`, shifted(ladder, at, -1), { kind: "change", at: at - 1 })}
            >
              Up
            </button>
            <button
              type="button"
              disabled={below === undefined}
              onClick={() => edit(`moving ${word}`, shifted(ladder, at, 1), { kind: "change", at: at + 1 })}
            >
              Down
            </button>
            <button type="button" onClick={() => onPanel({ kind: "insert", at })}>
              Add below
            </button>
            <button
              type="button"
              disabled={ladder.length <= 2}
              onClick={once(() => edit(`removing ${word}`, spliced(at, at + 1)))}
            >
              Remove
            </button>
          </p>
        </div>
      )}
      {open === "insert" && (
        <div class="panel">
          <WordChoices
            puzzle={puzzle}
            beside={present(word, below)}
            onWord={(other, how) => edit(`adding ${other}`, spliced(at + 1, at + 1, other), undefined, how)}
          />
        </div>
      )}
    </li>
  );
}
