// "Is this ladder right, and is it the shortest?"

import { illegalMove } from "../../core/words/illegal-move.js";
import { type ChainMove, chainStep, hasPar, plainMoves } from "../../core/words/leaps.js";
import { soundStep } from "../../core/words/sounds.js";
import { fold, lengthOf, withoutMarks } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { check, firstFault, type Invalid, type Verdict } from "../../puzzle/check.js";
import { illegalSoundStep } from "../../worksheet/steps.js";
import { adviceOn, misspellings } from "../solve/advice.js";
import type { Findings } from "../solve/solve.js";
import { isBySound, loadPhonics } from "../words/sounds.js";
import { lengthsWithin, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import type { Refused } from "./play.js";

/** The first fault of a ladder that was checked. */
export type Fault = Refused | { reason: "other-vocabulary"; word: string; vocabulary: Vocabulary };

export interface Checked extends Findings {
  /** With leaps or sounds it has no par. */
  verdict: Verdict | { valid: true; steps: number };
  /** Set if it is not valid. */
  fault?: Fault;
}

/** It accepts every word, unless the user chose a vocabulary. */
export async function checkLadder(
  source: WordSource,
  ladder: readonly string[],
  { moves, avoid }: { moves: readonly ChainMove[]; avoid: readonly string[] },
): Promise<Checked> {
  if (!hasPar(moves)) return checkChain(source, ladder, moves, avoid);
  const rules = { moves: plainMoves(moves), avoid };
  const request = { ...rules, from: ladder[0]!, to: ladder.at(-1)! };
  const fitting = lengthsWithin(request, stepsOf(ladder));
  const lengths = fitting && [...new Set([...fitting, ...ladder.map(lengthOf)])];
  const { vocabulary } = source;
  const verdict = check(
    await (vocabulary ? source.chosen(lengths) : source.accepted(lengths)),
    ladder,
    rules,
  );
  if (verdict.valid) {
    const misspelt = await misspellings(source, [request.from, request.to]);
    return { verdict, misspelt, advice: await adviceOn(source, request, verdict.par, vocabulary ?? "all") };
  }

  return { verdict, fault: await faultAt(source, ladder, verdict, moves, avoid), misspelt: [] };
}

async function checkChain(
  source: WordSource,
  typed: readonly string[],
  moves: readonly ChainMove[],
  avoid: readonly string[],
): Promise<Checked> {
  const ladder = typed.map(withoutMarks);
  const lengths = ladder.map(lengthOf);
  const words = await (source.vocabulary ? source.chosen(lengths) : source.accepted(lengths));
  const { marked } = await source.schoolWords();
  const names = new Set(
    source.list ? [] : [...marked.keys()].map((spelling) => fold(withoutMarks(spelling))),
  );
  const isWord = (word: string): boolean => words.has(word) || names.has(word);
  const { unitsOf } = isBySound(moves) ? await loadPhonics(source) : {};
  const isStep = (from: string, to: string): boolean =>
    (unitsOf ? soundStep(unitsOf(from), unitsOf(to)) : chainStep(from, to, moves)) !== undefined;
  const verdict = firstFault(ladder, isWord, avoid, isStep);
  if (verdict?.reason === "illegal-move" && unitsOf) {
    const move = illegalSoundStep(ladder[verdict.index - 1]!, ladder[verdict.index]!, unitsOf);
    return { verdict, fault: { reason: "illegal-move", move }, misspelt: [] };
  }
  if (verdict) return { verdict, fault: await faultAt(source, ladder, verdict, moves, avoid), misspelt: [] };
  const unlisted = [...new Set([ladder[0]!, ladder.at(-1)!])].filter((end) => !isWord(end));
  return {
    verdict: { valid: true, steps: ladder.length - 1, ...(unlisted.length > 0 && { unlisted }) },
    misspelt: await misspellings(source, unlisted),
  };
}

async function faultAt(
  source: WordSource,
  ladder: readonly string[],
  { index, reason }: Invalid,
  moves: readonly ChainMove[],
  avoid: readonly string[],
): Promise<Fault> {
  const word = ladder[index]!;
  const { vocabulary } = source;
  if (reason === "illegal-move") return { reason, move: illegalMove(ladder[index - 1]!, word, moves) };
  if (avoid.includes(word)) return { reason: "avoided", word };
  const isElsewhere = vocabulary && (await source.accepted([lengthOf(word)])).has(word);
  return isElsewhere ? { reason: "other-vocabulary", word, vocabulary } : { reason, word };
}
