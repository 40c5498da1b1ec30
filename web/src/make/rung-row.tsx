// One word of a ladder in Make: what is wrong with the step to it, its clue, and the panel that edits it.

import type { VNode } from "preact";
import { MOVES } from "../../../src/core/words/moves.js";
import { fold } from "../../../src/core/words/word.js";
import { stepFault, textFault } from "../../../src/jobs/sheet/sheet-faults.js";
import { movedTiles } from "../../../src/messages/tiles.js";
import { spellingOf } from "../../../src/worksheet/spellings.js";
import { MOVE_CHOICES } from "../choices.js";
import { Tiles } from "../parts.js";
import { editLadder } from "./actions.js";
import { ClueBox } from "./clue-box.js";
import { Fault } from "./make-parts.js";
import { WaysOn, WordChoices } from "./rung-editor.js";
import type { DraftPuzzle } from "./saved-sheet.js";
import { workshop } from "./workshop.js";

/** The one that is open in a card. `at` is the word to change or to insert below, or the one after a gap. */
export type Panel = { kind: "change" | "insert" | "bridge"; at: number } | { kind: "extend" | "more" };

export function moved<T>(items: readonly T[], at: number, by: 1 | -1): T[] {
  return items.map((item, i) => (i === at ? items[at + by]! : i === at + by ? items[at]! : item));
}

interface Props {
  puzzle: DraftPuzzle;
  number: number;
  at: number;
  /** Missing if none prints here. */
  clue: string | undefined;
  panel: Panel | undefined;
  onPanel(panel: Panel | undefined): void;
}

export function RungRow({ puzzle, number, at, clue, panel, onPanel }: Props): VNode {
  const { ladder, moves } = puzzle;
  const [above, word, below] = [ladder[at - 1], ladder[at]!, ladder[at + 1]];
  const open = panel && "at" in panel && panel.at === at ? panel.kind : undefined;
  const given = at === 0 || (below === undefined && !workshop().draft.hideLast);
  const spelling = spellingOf(puzzle.spellings, word);
  const fault = stepFault(puzzle, at);
  const present = (...words: (string | undefined)[]): string[] =>
    words.filter((other) => other !== undefined);

  function edit(done: string, words: string[], next?: Panel): void {
    editLadder(puzzle, done, { ladder: words }).then(() => onPanel(next));
  }
  const spliced = (start: number, end: number, ...words: string[]): string[] => [
    ...ladder.slice(0, start),
    ...words,
    ...ladder.slice(end),
  ];

  return (
    <li class={given ? "end" : undefined}>
      {fault && (
        <div class="fault of-ladder" role="alert">
          <p>{fault.message}</p>
          <p class="row">
            {fold(above!) !== fold(word) && (
              <button
                type="button"
                class="link"
                aria-expanded={open === "bridge"}
                onClick={() => onPanel(open === "bridge" ? undefined : { kind: "bridge", at })}
              >
                Add rungs here
              </button>
            )}
            {fault.needed && (
              <button
                type="button"
                class="link"
                onClick={() =>
                  editLadder(puzzle, "allowing the move", {
                    moves: MOVES.filter((move) => move === fault.needed || moves.includes(move)),
                  })
                }
              >
                Allow “{new Map(MOVE_CHOICES).get(fault.needed)}”
              </button>
            )}
          </p>
        </div>
      )}
      {fault && open === "bridge" && (
        <div class="panel">
          <WaysOn
            puzzle={puzzle}
            from={above!}
            until={word}
            onWords={(words) =>
              edit("adding rungs", spliced(at, at, ...words), { kind: "bridge", at: at + words.length })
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
        <Tiles tiles={movedTiles(above && fold(above), fold(word), moves)} />
      </button>
      {clue !== undefined && (
        <ClueBox puzzle={puzzle} number={number} word={word} clue={clue} atEnd={given} />
      )}
      {spelling && <small class="aside">Spelt {spelling}</small>}
      <Fault text={textFault("word", word)} />
      {puzzle.unknown.includes(word) && (
        <small class="aside">We do not know the word {word}. It may stand all the same.</small>
      )}
      {ladder.findIndex((other) => fold(other) === fold(word)) < at - 1 && (
        <small class="aside">{word} is on this ladder twice.</small>
      )}
      {open === "change" && (
        <div class="panel">
          <WordChoices
            puzzle={puzzle}
            beside={present(above, below)}
            onWord={(other) => edit(`changing ${word}`, spliced(at, at + 1, other))}
          />
          <p class="row">
            <button
              type="button"
              disabled={above === undefined}
              onClick={() => edit(`moving ${word}`, moved(ladder, at, -1), { kind: "change", at: at - 1 })}
            >
              Up
            </button>
            <button
              type="button"
              disabled={below === undefined}
              onClick={() => edit(`moving ${word}`, moved(ladder, at, 1), { kind: "change", at: at + 1 })}
            >
              Down
            </button>
            <button type="button" onClick={() => onPanel({ kind: "insert", at })}>
              Add below
            </button>
            <button
              type="button"
              disabled={ladder.length <= 2}
              onClick={() => edit(`removing ${word}`, spliced(at, at + 1))}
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
            onWord={(other) => edit(`adding ${other}`, spliced(at + 1, at + 1, other))}
          />
        </div>
      )}
    </li>
  );
}
