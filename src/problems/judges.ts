// Each problem as its judge knows it: the form of its input and its answer, and its statement's constraints.

import { WordLadderError } from "../core/errors.js";
import { countLadders, solve } from "../core/search/solve.js";
import { grouped } from "../core/text.js";
import { createLexicon, type Lexicon } from "../core/words/lexicon.js";
import type { WordSet } from "./input.js";
import { readExamples } from "./pasted-examples.js";
import {
  asGiven,
  findLadders,
  ladderLength,
  minMutation,
  WordPuzzle,
  wordTransformation,
} from "./signatures.js";
import { readDoublets, readTransformations } from "./uva-input.js";

export interface Answer {
  /** As the judge prints it, with its last line end. */
  text: string;
  /** The ladders behind its bare numbers. */
  ladders: string[][];
}

export interface Constraints {
  letters: string;
  length: [least: number, most: number];
  words: [least: number, most: number];
  /** Whether the list must hold both ends, or neither. */
  ends?: "listed" | "unlisted";
  swaps?: boolean;
  sameEnds?: boolean;
  /** How many shortest ladders a pair may have. */
  ladders?: [least: number, most: number];
  /** What one input may have several of. */
  several?: "pairs" | "sets";
}

export interface Judge {
  read(text: string): WordSet[];
  write(sets: readonly WordSet[]): string;
  answer(set: WordSet): Answer;
  /** What stands between the answers of two sets. */
  between: string;
  constraints: Constraints;
}

const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
/** LeetCode's own limit is on the words of all the ladders together. */
const MAX_LADDERS = 100_000;

const lines = (items: readonly (string | number)[]): string => items.map((item) => `${item}\n`).join("");
const quoted = (words: readonly string[]): string[] => words.map((word) => `"${word}"`);
const pairLines = ({ pairs }: WordSet): string => lines(pairs.map((pair) => pair.join(" ")));

/** For each pair, the first shortest ladder in alphabetical order. */
function laddersOf(
  { words, pairs }: WordSet,
  lexicon: Lexicon = createLexicon(words),
): (string[] | undefined)[] {
  const spell = asGiven([...words, ...pairs.flat()]);
  return pairs.map(([from, to]) => {
    const solution = solve(lexicon, from, to, { prefer: "alphabetical" });
    return solution.found ? solution.ladder.map(spell) : undefined;
  });
}

/** A problem whose answer is a number, and `none` if there is no way. */
function counting(count: typeof ladderLength, none: number): (set: WordSet) => Answer {
  return (set) => {
    const number = count(...set.pairs[0]!, set.words);
    return { text: lines([number]), ladders: number === none ? [] : [laddersOf(set)[0]!] };
  };
}

const leetcode = {
  read: readExamples,
  write: ([set]: readonly WordSet[]): string =>
    lines([...quoted(set!.pairs[0]!), JSON.stringify(set!.words)]),
  between: "",
};

export const JUDGES = {
  topcoder: {
    read: readExamples,
    write: ([set]) => lines([`{${quoted(set!.words).join(", ")}}`, ...quoted(set!.pairs[0]!)]),
    answer({ words, pairs }) {
      const ladder = quoted(new WordPuzzle().getConversions(words, ...pairs[0]!));
      return { text: ladder.length > 0 ? `{ ${ladder.join(", ")} }\n` : "{ }\n", ladders: [] };
    },
    between: "",
    constraints: { letters: A_TO_Z, length: [4, 50], words: [1, 50], ends: "unlisted", swaps: true },
  },
  programmers: {
    read: readExamples,
    write: ([set]) => `${quoted(set!.pairs[0]!).join(" ")} [${quoted(set!.words).join(", ")}]\n`,
    answer: counting(wordTransformation, 0),
    between: "",
    constraints: { letters: A_TO_Z, length: [3, 10], words: [3, 50] },
  },
  "leetcode-127": {
    ...leetcode,
    answer: counting(ladderLength, 0),
    constraints: { letters: A_TO_Z, length: [1, 10], words: [1, 5000] },
  },
  "leetcode-126": {
    ...leetcode,
    answer({ words, pairs }) {
      const lexicon = createLexicon(words);
      const count = lexicon.has(pairs[0]![1]) ? countLadders(lexicon, ...pairs[0]!) : 0;
      if (count <= MAX_LADDERS)
        return { text: lines([JSON.stringify(findLadders(...pairs[0]!, words))]), ladders: [] };
      throw new WordLadderError(
        "too-large",
        `There are ${grouped(count)} shortest ladders, and at most ${grouped(MAX_LADDERS)} are listed. Use fewer words.`,
      );
    },
    constraints: { letters: A_TO_Z, length: [1, 5], words: [1, 500], ladders: [0, 200] },
  },
  "leetcode-433": {
    ...leetcode,
    answer: counting(minMutation, -1),
    constraints: { letters: "ACGT", length: [8, 8], words: [0, 10], sameEnds: true },
  },
  "uva-429": {
    read: readTransformations,
    write: (sets) =>
      [lines([sets.length]), ...sets.map((set) => lines([...set.words, "*"]) + pairLines(set))].join("\n"),
    answer(set) {
      const ladders = laddersOf(set);
      // The statement promises a way, so -1 is ours.
      const text = lines(set.pairs.map((pair, i) => `${pair.join(" ")} ${(ladders[i]?.length ?? 0) - 1}`));
      return { text, ladders: ladders.filter((ladder) => ladder !== undefined) };
    },
    between: "\n",
    constraints: {
      letters: A_TO_Z,
      length: [1, 10],
      words: [1, 200],
      ends: "listed",
      ladders: [1, Infinity],
      several: "sets",
    },
  },
  "uva-10150": {
    read: readDoublets,
    write: ([set]) => `${lines(set!.words)}\n${pairLines(set!)}`,
    answer(set) {
      const lexicon = createLexicon(set.words);
      const isListed = (ladder: string[] | undefined): boolean =>
        !!ladder?.every((word) => lexicon.has(word));
      const answers = laddersOf(set, lexicon).map((ladder) =>
        lines(isListed(ladder) ? ladder! : ["No solution."]),
      );
      return { text: answers.join("\n"), ladders: [] };
    },
    between: "",
    // The judge takes any shortest ladder, so a case that is compared as text must have only one.
    constraints: {
      letters: A_TO_Z,
      length: [1, 16],
      words: [1, 25_143],
      ends: "listed",
      ladders: [0, 1],
      several: "pairs",
    },
  },
} satisfies Record<string, Judge>;

export type ProblemName = keyof typeof JUDGES;

export function answerAll(judge: Judge, sets: readonly WordSet[]): Answer {
  const answers = sets.map(judge.answer);
  return {
    text: answers.map(({ text }) => text).join(judge.between),
    ladders: answers.flatMap(({ ladders }) => ladders),
  };
}
