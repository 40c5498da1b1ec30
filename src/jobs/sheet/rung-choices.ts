// The words that a maker can choose from, while changing a ladder rung by rung.

import { distances } from "../../core/search/distances.js";
import { neighbors } from "../../core/search/solve.js";
import { type Lexicon, storeOf } from "../../core/words/lexicon.js";
import { stepBetween } from "../../core/words/moves.js";
import type { CheckedRules } from "../../core/words/rules.js";
import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import { LeapWords } from "../../puzzle/leaps/leap-words.js";
import { rarityOfWord } from "../../puzzle/puzzle.js";
import { fillRungs, mostFamiliar, type NoFill } from "../solve/fill.js";
import { solveLadder } from "../solve/solve.js";
import { lengthsFor, lengthsUpTo } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";

/** Most familiar first. `rarer` lie outside the maker's vocabulary. */
export interface Choices {
  usual: string[];
  rarer: string[];
}

const MOST_LEAPS = 12;
const SPARE_LETTERS = 4;

/** The best of the words that are a step from each of one or two others, but only if a step may be a leap. */
export async function leapsBeside(
  source: WordSource,
  beside: readonly string[],
  { moves, avoid }: CheckedRules,
): Promise<string[]> {
  const own = beside.map((word) => source.language.letters.fold(withoutMarks(word)));
  const lengths = Array.from({ length: Math.max(...own.map(lengthOf)) + SPARE_LETTERS }, (_, i) => i + 1);
  const [clues, { easy }] = await Promise.all([source.writtenClues(lengths), source.schoolWords()]);
  const wishes = {
    clued: (word: string) => clues.has(word),
    easy: easy && ((word: string) => easy.has(word)),
  };
  const words = new LeapWords(storeOf(await source.shown(lengths)), own, avoid, wishes);
  const ends = own.map((word) => words.byWord.get(word)!);
  return words
    .from(ends[0]!)
    .filter(({ to }) => !to.own && !own.every((word) => stepBetween(word, to.word, moves)))
    .map(({ to }) => ({
      word: to.word,
      cost: ends.reduce((sum, end) => sum + words.costOf(end, to), to.cost),
    }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_LEAPS)
    .map(({ word }) => word);
}

/** The words that are one move from each of one or two others. */
export async function wordsBeside(
  source: WordSource,
  beside: readonly string[],
  rules: CheckedRules,
): Promise<Choices> {
  const [first, ...others] = beside.map(fold) as [string, ...string[]];
  const lengths = lengthsFor([first], rules.moves) ?? lengthsUpTo(lengthOf(first) + 1);
  const usual = await source.shown(lengths);
  const wide =
    source.vocabulary === "all" ? usual : await source.shown(lengths, source.language.vocabularies.at(-2));
  const fitting = neighbors(wide, first, rules).filter((word) =>
    others.every((other) => stepBetween(word, other, rules.moves)),
  );
  byFamiliarity(wide, fitting);
  return {
    usual: fitting.filter((word) => usual.has(word)),
    rarer: fitting.filter((word) => !usual.has(word)),
  };
}

export interface Onward {
  /** With a target, nearest to it first; `steps` is missing where it is out of reach. */
  next: { word: string; steps?: number }[];
  /** The words of a best ladder to the target, without its two ends. */
  finish?: string[];
  /** The maker's vocabulary had no way on, so these are from a wider one. */
  rarer: boolean;
}

/** The ways on from a word. If the maker's vocabulary has none to the target, wider ones are tried. */
export async function waysOnward(
  source: WordSource,
  last: string,
  target: string | undefined,
  rules: CheckedRules,
): Promise<Onward> {
  const { usual, rarer } = await wordsBeside(source, [last], rules);
  if (target === undefined)
    return { next: (usual.length > 0 ? usual : rarer).map((word) => ({ word })), rarer: usual.length === 0 };
  const request = { ...rules, from: fold(last), to: source.language.letters.fold(target) };
  const own = await solveLadder(source, request);
  const { solution, vocabulary } = own.solution.found
    ? own
    : await solveLadder(source.withVocabulary(undefined), request);
  const lexicon = await source.shown(
    lengthsFor([request.from], rules.moves),
    solution.found ? vocabulary : undefined,
  );
  const stepsTo = distances(lexicon, request.to, {
    moves: rules.moves,
    avoid: [...rules.avoid, request.from],
  });
  const next = byFamiliarity(lexicon, neighbors(lexicon, request.from, rules)).map((word) => ({
    word,
    steps: stepsTo.get(word),
  }));
  next.sort((a, b) => (a.steps ?? stepsTo.size) - (b.steps ?? stepsTo.size));
  return {
    next,
    rarer: solution.found && !own.solution.found,
    finish: solution.found && solution.steps > 0 ? solution.ladder.slice(1, -1) : undefined,
  };
}

/** The most familiar ladder that fits some rungs, in wider words if the maker's have none. */
export async function fillLadder(
  source: WordSource,
  rungs: readonly string[],
  rules: CheckedRules,
): Promise<{ ladder: string[] } | { why: NoFill }> {
  const folded = rungs.map(source.language.letters.fold);
  const own = await fillRungs(source, folded, rules);
  const filled = own.found ? own : await fillRungs(source.withVocabulary(undefined), folded, rules);
  return filled.found ? { ladder: mostFamiliar(filled).ladders[0]! } : { why: filled.why };
}

function byFamiliarity(lexicon: Lexicon, words: string[]): string[] {
  return words.sort((a, b) => rarityOfWord(storeOf(lexicon), a) - rarityOfWord(storeOf(lexicon), b));
}
