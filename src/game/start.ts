import { WordLadderError } from "../core/errors.js";
import { fewestSteps, solve } from "../core/search/solve.js";
import { quote } from "../core/text.js";
import type { Lexicon } from "../core/words/lexicon.js";
import { checkOnlyRules, type Rules } from "../core/words/rules.js";
import { toWord } from "../core/words/word.js";
import { FEWEST_STEPS } from "../puzzle/generate-options.js";
import { plainestLadder } from "../puzzle/hint.js";
import { type Game, newGame } from "./game.js";

export interface GameWords {
  /** Every word that a player may type. Par is counted over these. */
  accepted: Lexicon;
  /** The words that hints and answers may show, narrowest first. Each holds the one before. */
  shown: readonly Lexicon[];
}

export function checkGameWords(words: GameWords): GameWords {
  if (Array.isArray(words?.shown) && words.shown.length > 0) return words;
  throw new WordLadderError(
    "invalid-list",
    `Expected the words of a game, not ${quote(words)}. Import "word-ladder/english/4", or give { accepted: lexicon, shown: [lexicon] }.`,
  );
}

/**
 * Sets up a game between two ends, which need not be listed. It is `too-close` if no word lies between them.
 *
 * @example
 * const start = startGame(words, "cold", "warm");
 * if (start.ok) console.log(viewGame(start.game).par); // 4
 */
export function startGame(
  words: GameWords,
  from: string,
  to: string,
  rules?: Rules,
): { ok: true; game: Game } | { ok: false; reason: "no-ladder" | "too-close" } {
  const { accepted, shown } = checkGameWords(words);
  const { moves, avoid } = checkOnlyRules(rules);
  const request = { from: toWord(from), to: toWord(to), moves: [...moves], avoid: [...avoid] };
  const par = fewestSteps(accepted, request);
  if (par === undefined) return { ok: false, reason: "no-ladder" };
  if (par < FEWEST_STEPS) return { ok: false, reason: "too-close" };
  const plain = solve(shown[0]!, from, to, request);
  const everyday = !plain.found ? [] : plain.steps > par ? plain.ladder : undefined;
  return {
    ok: true,
    game: newGame({ ...request, par, answer: plainestLadder(shown, request) ?? [], everyday }),
  };
}
