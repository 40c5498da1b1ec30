// The worker's side: the jobs that the page may ask for, each joined to its words.

import type { Game } from "../../../src/game.js";
import type { BatchRequest } from "../../../src/jobs/make/request.js";
import { askHint, currentHint, setUpGame, tryWord } from "../../../src/jobs/play/play.js";
import type { Manner } from "../../../src/jobs/sheet/make.js";
import { exampleEnds } from "../../../src/jobs/solve/example-ends.js";
import { solveLadder } from "../../../src/jobs/solve/solve.js";
import { type KnowingRequest, solveKnowing } from "../../../src/jobs/solve/solve-knowing.js";
import { cluesFor } from "../../../src/jobs/words/clues.js";
import { phonicsNames, themeNames } from "../../../src/jobs/words/lessons.js";
import type { WordSource } from "../../../src/jobs/words/word-source.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import type { Output } from "../../../src/worksheet/faults.js";
import type { SheetOptions } from "../../../src/worksheet/options.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";
import { spellingAndClue } from "../../../src/worksheet/spellings.js";
import type { LinkedPuzzle } from "../links.js";
import { describeFailure } from "./failures.js";
import { builtIn, type OwnList, sourceOf, type WordChoice } from "./sources.js";

/** What only Make needs is fetched when it is first wanted. */
const making = () => import("./making.js");

/** One of those jobs, which takes its words first. */
function onWords<Args extends unknown[], Result>(
  pick: (jobs: Awaited<ReturnType<typeof making>>) => (source: WordSource, ...args: Args) => Promise<Result>,
): (words: WordChoice, ...args: Args) => Promise<Result> {
  return async (words, ...args) => pick(await making())((await sourceOf(words)).source, ...args);
}

const tasks = {
  async solve(words: WordChoice, request: KnowingRequest) {
    const { source, report } = await sourceOf(words);
    return { ...(await solveKnowing(source, request)), report };
  },
  /** Reads a list. If the puzzle at hand has nothing to do with it, gives two ends that do. */
  async openList(list: OwnList, request: LinkedPuzzle) {
    const { source } = await sourceOf({ list, language: request.language });
    const { solution } = await solveLadder(source, request);
    return !solution.found && solution.unlisted.length === 2
      ? exampleEnds(source.list!, request.moves)
      : undefined;
  },
  async define(words: WordChoice, word: string) {
    const { source } = await sourceOf(words);
    const [clues, spellings] = [await cluesFor(source, [word]), await source.spellings([word])];
    return {
      clue: spellingAndClue(spellings, word, clues.get(word)) || undefined,
      languageGuess: await source.languageGuess(),
    };
  },

  spellings: async (code: LanguageCode) => (await builtIn(code)).language.loadSpellings(undefined),
  startGame: async (request: LinkedPuzzle) => setUpGame(await builtIn(request.language), request),
  tryWord: async (code: LanguageCode, game: Game, word: string) => tryWord(await builtIn(code), game, word),
  askHint: async (code: LanguageCode, game: Game) => askHint(await builtIn(code), game),
  currentHint: async (code: LanguageCode, game: Game) => currentHint(await builtIn(code), game),
  themes: async () => themeNames(await builtIn()),
  async newPuzzle(code: LanguageCode, request: BatchRequest, played: string[][]) {
    const { newPuzzle } = await import("../../../src/jobs/make/new-puzzle.js");
    return newPuzzle(await builtIn(code), request, played);
  },

  phonics: async () => phonicsNames(await builtIn()),
  listReport: async (list: OwnList) => (await sourceOf({ list })).report!,
  spellingWords: async (file: File) => (await making()).spellingWords(file),
  addLadders: onWords(
    (jobs) => (source, sheet: Sheet, request: BatchRequest, manner: Manner) =>
      jobs.addLadders(source, sheet, request, {
        ...manner,
        onProgress: (progress) => postMessage({ progress }),
      }),
  ),
  rerollLadder: onWords((jobs) => jobs.rerollLadder),
  withClueKind: onWords((jobs) => jobs.withClueKind),
  putLadder: onWords((jobs) => jobs.putLadder),
  wordsBeside: onWords((jobs) => jobs.wordsBeside),
  leapsBeside: onWords((jobs) => jobs.leapsBeside),
  waysOnward: onWords((jobs) => jobs.waysOnward),
  soundsBeside: onWords((jobs) => jobs.soundsBeside),
  soundsOnward: onWords((jobs) => jobs.soundsOnward),
  fillLadder: onWords((jobs) => jobs.fillLadder),
  openFile: async (file: File, unsaid: Partial<SheetOptions>) => (await making()).openFile(file, unsaid),
  writeSheet: async (sheet: Sheet, output: Output, link: string) =>
    (await making()).write(sheet, output, link),
};

export type Tasks = typeof tasks;

export interface Call {
  id: number;
  name: keyof Tasks;
  args: unknown[];
}

/** A `problem` is a message for the user. Without one, part of the app could not be fetched. */
export type Reply = { id: number } & ({ result: unknown } | { problem: string | undefined });

export async function run({ id, name, args }: Call): Promise<Reply> {
  const task: (...args: never[]) => Promise<unknown> = tasks[name];
  try {
    return { id, result: await task(...(args as never[])) };
  } catch (error) {
    return { id, problem: describeFailure(error) };
  }
}
