// The shape of the generated data modules, how to fetch some of them, and how words come out of them.

import { checkArray, checkWhole } from "../core/options.js";
import { type Lexicon, WordStore } from "../core/words/lexicon.js";
import { SortedWords } from "../core/words/sorted-words.js";
import type { GameWords } from "../game/start.js";
import { fromCommon, VOCABULARIES } from "./language.js";

/** Each holds the one before. */
const LEVELS = [...VOCABULARIES, "sensitive"] as const;

export type Level = (typeof LEVELS)[number];

/** The words of one length, up to some level. */
export interface WordChunk {
  length: number;
  /** Alphabetical, separated by spaces. */
  words: string;
  /** Beside each word. */
  frequencies: number[];
  /** A digit for each word: the place in `LEVELS` of the first that holds it. */
  levels: string;
  goodEnds: string[];
}

export type ChunksByLength<T> = Record<number, () => Promise<{ default: T }>>;

/** The chunks of these lengths; of every length if none is named. */
export function loadChunks<T>(
  chunks: ChunksByLength<T>,
  lengths: readonly number[] | undefined,
): Promise<T[]> {
  if (lengths !== undefined) {
    for (const length of checkArray("lengths", lengths, "[4, 5]")) checkWhole("A length", length, 1);
  }
  const wanted = Object.entries(chunks).filter(([length]) => lengths?.includes(Number(length)) ?? true);
  return Promise.all(wanted.map(async ([, load]) => (await load()).default));
}

/** A chunk has a line per word: the word, a tab, and its text. A later line overrides an earlier one. */
export function textsIn(chunks: readonly string[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const line of chunks.flatMap((chunk) => (chunk ? chunk.split("\n") : []))) {
    const tab = line.indexOf("\t");
    texts.set(line.slice(0, tab), line.slice(tab + 1));
  }
  return texts;
}

/** The words of these chunks that the level holds. */
export function lexiconOf(chunks: readonly WordChunk[], level: Level): Lexicon {
  const byLength = chunks.map((chunk) => wordsOf(chunk, LEVELS.indexOf(level)));
  return new WordStore(
    byLength.filter(({ words }) => words.length > 0),
    new Set(chunks.flatMap((chunk) => chunk.goodEnds)),
  );
}

/** For a chunk that holds every level. */
export function gameWordsOf(chunk: WordChunk): GameWords {
  return {
    accepted: lexiconOf([chunk], "sensitive"),
    shown: fromCommon(VOCABULARIES).map((vocabulary) => lexiconOf([chunk], vocabulary)),
  };
}

/** By level. Lexicons that share a length then share its index too. */
const unpacked = new WeakMap<WordChunk, SortedWords[]>();

function wordsOf(chunk: WordChunk, level: number): SortedWords {
  if (!unpacked.has(chunk)) unpacked.set(chunk, []);
  const byLevel = unpacked.get(chunk)!;
  byLevel[level] ??= unpack(chunk, level);
  return byLevel[level];
}

/** It copies whole runs of words, since a new process is slow to loop over each. */
function unpack({ length, words, frequencies, levels }: WordChunk, level: number): SortedWords {
  const runs = [...levels.matchAll(new RegExp(`[0-${level}]+`, "g"))];
  const held = <T>(all: T[]): T[] =>
    ([] as T[]).concat(...runs.map((run) => all.slice(run.index, run.index + run[0].length)));
  return new SortedWords(length, held(words.split(" ")), held(frequencies));
}
