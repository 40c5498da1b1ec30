// "Is this ladder right, and is it the shortest?"

import { illegalMove } from "../../core/words/illegal-move.js";
import type { CheckedRules } from "../../core/words/rules.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import { check, type Verdict } from "../../puzzle/check.js";
import { adviceOn, misspellings } from "../solve/advice.js";
import type { Findings } from "../solve/solve.js";
import { lengthsWithin, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import type { Refused } from "./play.js";

/** The first fault of a ladder that was checked. */
export type Fault = Refused | { reason: "other-vocabulary"; word: string; vocabulary: Vocabulary };

export interface Checked extends Findings {
  verdict: Verdict;
  /** Set if it is not valid. */
  fault?: Fault;
}

/** It accepts every word, unless the user chose a vocabulary. */
export async function checkLadder(
  source: WordSource,
  ladder: readonly string[],
  rules: CheckedRules,
): Promise<Checked> {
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

  const word = ladder[verdict.index]!;
  let fault: Fault = { reason: "not-a-word", word };
  if (verdict.reason === "illegal-move") {
    fault = { reason: "illegal-move", move: illegalMove(ladder[verdict.index - 1]!, word, rules.moves) };
  } else if (rules.avoid.includes(word)) fault = { reason: "avoided", word };
  else if (vocabulary && (await source.accepted(lengths)).has(word)) {
    fault = { reason: "other-vocabulary", word, vocabulary };
  }
  return { verdict, fault, misspelt: [] };
}
