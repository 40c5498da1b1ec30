// A contest problem by name: its answers, and test cases for it.

import { WordLadderError } from "../../core/errors.js";
import { type Case, makeCases } from "../../problems/cases.js";
import { Misfit, type WordSet } from "../../problems/input.js";
import { type Answer, answerAll, JUDGES, type Judge, type ProblemName } from "../../problems/judges.js";
import { seededShuffle } from "../../puzzle/random.js";

export const PROBLEM_NAMES = Object.keys(JUDGES) as ProblemName[];
export const MAX_CASES = 1000;

const EXAMPLE: WordSet = { words: ["hit", "hot", "dot"], pairs: [["hit", "dot"]] };

export function answerProblem(name: ProblemName, text: string): Answer {
  const judge: Judge = JUDGES[name];
  try {
    return answerAll(judge, judge.read(text));
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const example = judge
      .write([EXAMPLE])
      .trimEnd()
      .replace(/^(?=.)/gm, "  ");
    throw new WordLadderError(
      error.code,
      `${error.message} The input of ${name} looks like this:\n${example}`,
    );
  }
}

export function problemCases(name: ProblemName, count: number, seed: string): Case[] {
  return makeCases(JUDGES[name], count, seededShuffle(seed));
}
