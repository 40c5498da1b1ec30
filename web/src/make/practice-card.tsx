import type { VNode } from "preact";
import type { SheetFault } from "../../../src/worksheet/faults.js";
import { practiceBank, practiceRows } from "../../../src/worksheet/rows.js";
import { practiceClue } from "../../../src/worksheet/sheet.js";
import { ClueBox } from "./clue-box.js";
import { Faults } from "./make-parts.js";
import { workshop } from "./workshop.js";

/** The spelling words that are on no ladder, as they will print. */
export function PracticeCard({ faults }: { faults: readonly SheetFault[] }): VNode | null {
  const { sheet } = workshop();
  const rows = practiceRows(sheet);
  if (rows.length === 0) return null;
  const bank = practiceBank(sheet, rows);
  return (
    <article class="card practice" aria-label="Also practise">
      <h2>Also practise</h2>
      <small>Pupils write these from their clues. One with no clue is printed for them to copy.</small>
      {bank.length > 0 && <small> Word bank: {bank.join(", ")}</small>}
      <ol>
        {rows.map(({ word, spelling }) => {
          const own = faults.filter(
            (fault) =>
              fault.puzzle === undefined &&
              fault.kind !== "missing-word" &&
              "word" in fault &&
              fault.word === spelling,
          );
          return (
            <li key={spelling}>
              <b>{spelling}</b>
              {sheet.showClues && (
                <ClueBox
                  place="Also practise"
                  word={word}
                  spelling={spelling}
                  clue={practiceClue(sheet, spelling)}
                  faults={own}
                />
              )}
              <Faults faults={own} />
            </li>
          );
        })}
      </ol>
    </article>
  );
}
