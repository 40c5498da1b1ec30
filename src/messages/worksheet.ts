// The sentences that a worksheet prints, in its language.

import type { Move } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";
import { capital, type SheetSentences } from "../languages/sentences.js";
import { type Sheet, sharesMoves, typedStep } from "../worksheet/sheet.js";
import type { SheetWording } from "../worksheet/wording.js";
import { sheetSentences } from "./in-language.js";
import { joinOrders } from "./orders.js";

export function sheetWording(language: string | undefined): SheetWording {
  const say = sheetSentences(language);
  const rule = (moves: readonly Move[]): string => capital(joinOrders(moves, say));
  return {
    ...say,
    grade: (difficulty) => say.grades[difficulty],
    instructions: (sheet) =>
      [task(sheet, say), say.accents, sheet.large && say.darkBox, sheet.wordBank && say.inBank]
        .filter(Boolean)
        .join(" "),
    puzzleNumber: say.puzzle,
    rule,
    move(from, to, moves) {
      const { move } = typedStep(from, to, moves)!;
      if (move !== "add-remove") return rule([move]);
      return lengthOf(to) > lengthOf(from) ? say.addLetter : say.removeLetter;
    },
    // Par is a promise that nothing is shorter. Where that is not known, they are just steps.
    par: ({ par, ladder }) => (par === undefined ? say.steps(ladder.length - 1) : say.par(say.steps(par))),
    otherAnswers({ par, otherAnswers }) {
      if (otherAnswers === undefined) return say.mayBeOthers;
      if (!otherAnswers) return "";
      return par === undefined ? say.shorterOthers : say.others;
    },
    credit: (seed) => `word-ladder${seed === undefined ? "" : ` · ${say.seed(seed)}`}`,
    pageNumber: say.page,
  };
}

function task(sheet: Omit<Sheet, "paper">, say: SheetSentences): string {
  const moves = sharesMoves(sheet) ? sheet.puzzles[0]!.moves : undefined;
  const how = moves ? joinOrders(moves, say) : say.useNamedMove;
  if (sheet.shuffle) return say.shuffled(how);
  return sheet.showClues
    ? say.clued(moves?.length === 1 ? how : say.makeShownMove)
    : say.unclued(how, !sheet.hideLast);
}
