// Hints lead from the top of the gap to the nearest word of the bottom half, and never back through the top.
// They keep to the narrowest words that have a way, even if it is longer.

import { fewestSteps } from "../core/search/solve.js";
import type { Lexicon } from "../core/words/lexicon.js";
import { type Move, stepBetween } from "../core/words/moves.js";
import type { LadderRequest } from "../core/words/rules.js";
import { CLUE_LEVEL, HINT_LEVELS, plainestLadder } from "../puzzle/hint.js";
import { type End, type Game, viewGame } from "./game.js";
import { checkGameWords, type GameWords } from "./start.js";

/**
 * The way on from the last word of `top`, or an end to undo. `positions` are the letters to move, from 0;
 * for `add-remove`, in the longer of the two words.
 */
export type GameHint =
  { stepsLeft: number; move?: Move; positions?: number[]; word?: string } | { undo: End };

/**
 * Each call for one position is a level higher: `stepsLeft`; then `move` and `positions`; then `word`.
 * A game with clues shows that word's clue at the third level, and the word at a fourth, which is the
 * last to be counted. Being told to undo is free.
 *
 * @example
 * takeHint(words, game).hint; // { stepsLeft: 4 }
 */
export function takeHint(words: GameWords, game: Game): { game: Game; hint: GameHint } {
  const way = wayOn(checkGameWords(words), game);
  if (!("word" in way)) return { game, hint: way };
  const hintLevel = Math.min(game.hintLevel + 1, HINT_LEVELS);
  const { stepsLeft, move, positions, word } = way;
  return {
    game: { ...game, hints: game.hints + hintLevel - game.hintLevel, hintLevel },
    hint: { stepsLeft, ...(hintLevel > 1 && { move, positions }), ...(hintLevel >= CLUE_LEVEL && { word }) },
  };
}

/** All that hints can tell. It has no `word` if the game is over, or if the only way needs a word that is never shown. */
function wayOn({ accepted, shown }: GameWords, game: Game): GameHint {
  const { status, top, bottom } = viewGame(game);
  if (status !== "playing") return { stepsLeft: 0 };
  const { moves } = game;

  /** From the top's word `at` that place. Of two words that are equally near, it takes the one nearer the target. */
  function shortestGap(
    lexicon: Lexicon,
    at: number,
    avoid: readonly string[],
  ): LadderRequest & { steps: number } {
    const from = top[at]!;
    const gaps = bottom
      .filter((to) => !top.includes(to) || to === game.to)
      .map((to) => ({
        from,
        to,
        moves,
        avoid,
        steps: fewestSteps(lexicon, { from, to, moves, avoid }) ?? Infinity,
      }));
    return gaps.reduce((best, gap) => (gap.steps <= best.steps ? gap : best));
  }

  const onward = [...game.avoid, ...top];
  for (const [i, lexicon] of shown.entries()) {
    const gap = shortestGap(lexicon, top.length - 1, onward);
    // An earlier release let the top half run into the bottom one, which then leaves no gap.
    if (gap.steps === 0 || shortestGap(lexicon, top.length - 1, game.avoid).steps < gap.steps)
      return { undo: "top" };
    if (gap.steps < Infinity) {
      const word = plainestLadder(shown.slice(0, i + 1), gap)![1]!;
      return { stepsLeft: gap.steps, ...stepBetween(gap.from, word, moves), word };
    }
    // Going back is better than going on by a rarer word.
    const hasWay = (_: string, at: number): boolean => shortestGap(lexicon, at, game.avoid).steps < Infinity;
    if (i < shown.length - 1 && top.slice(0, -1).some(hasWay)) return { undo: "top" };
  }
  const { steps } = shortestGap(accepted, top.length - 1, onward);
  if (top.length > 1 && (game.answer.length > 0 || steps === Infinity)) return { undo: "top" };
  return { stepsLeft: steps < Infinity ? steps : game.par };
}
