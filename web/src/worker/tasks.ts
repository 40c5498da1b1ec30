// The worker's side: the jobs that the page may ask for, each joined to its words.

import { WordLadderError } from "../../../src/core/errors.js";
import type { CheckedRules } from "../../../src/core/words/rules.js";
import type { Game } from "../../../src/game.js";
import { type Made, makePuzzles } from "../../../src/jobs/make/make-puzzles.js";
import type { PuzzleRequest } from "../../../src/jobs/make/request.js";
import { askHint, currentHint, setUpGame, tryWord } from "../../../src/jobs/play/play.js";
import { exampleEnds } from "../../../src/jobs/solve/example-ends.js";
import { solveLadder } from "../../../src/jobs/solve/solve.js";
import { type KnowingRequest, solveKnowing } from "../../../src/jobs/solve/solve-knowing.js";
import { cluesFor } from "../../../src/jobs/words/clues.js";
import { phonicsNames, themeNames } from "../../../src/jobs/words/lessons.js";
import type { WordSource } from "../../../src/jobs/words/word-source.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import { describeError } from "../../../src/messages/errors.js";
import { besideWord, type Sheet, type SheetPuzzle, type SheetStyle } from "../../../src/worksheet/sheet.js";
import { fieldName } from "../field-names.js";
import type { LinkedPuzzle } from "../links.js";
import { builtIn, type OwnList, sourceOf, type WordChoice } from "./sources.js";

/** What only Make needs is fetched when it is first wanted. */
const making = () => import("./making.js");
const source = async (words: WordChoice): Promise<WordSource> => (await sourceOf(words)).source;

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
      clue: besideWord({ clues, spellings }, word, true) || undefined,
      languageGuess: await source.languageGuess(),
    };
  },

  spellings: async (code: LanguageCode, words: string[]) => (await builtIn(code)).spellings(words),
  startGame: async (request: LinkedPuzzle) => setUpGame(await builtIn(request.language), request),
  tryWord: async (code: LanguageCode, game: Game, word: string) => tryWord(await builtIn(code), game, word),
  askHint: async (code: LanguageCode, game: Game) => askHint(await builtIn(code), game),
  currentHint: async (code: LanguageCode, game: Game) => currentHint(await builtIn(code), game),
  themes: async () => themeNames(await builtIn()),
  async makePuzzles(code: LanguageCode, request: PuzzleRequest) {
    const { puzzles, shortfall } = await makePuzzles(await builtIn(code), request);
    const made: Made[] = [];
    for await (const puzzle of puzzles) made.push(puzzle);
    return { puzzles: made, shortfall: shortfall() };
  },

  phonics: async () => phonicsNames(await builtIn()),
  listReport: async (list: OwnList) => (await sourceOf({ list })).report!,
  spellingWords: async (list: OwnList) => (await making()).spellingWords(list),
  makeLadders: async (words: WordChoice, request: PuzzleRequest, style: SheetStyle, beside: string[][]) =>
    (await making()).makeLadders(await source(words), request, style, beside),
  completePuzzle: async (words: WordChoice, puzzle: SheetPuzzle) =>
    (await making()).completePuzzle(await source(words), puzzle),
  wordsBeside: async (words: WordChoice, beside: string[], rules: CheckedRules) =>
    (await making()).wordsBeside(await source(words), beside, rules),
  waysOnward: async (words: WordChoice, last: string, target: string | undefined, rules: CheckedRules) =>
    (await making()).waysOnward(await source(words), last, target, rules),
  fillLadder: async (words: WordChoice, rungs: string[], rules: CheckedRules) =>
    (await making()).fillLadder(await source(words), rungs, rules),
  openLadders: async (file: File) => (await making()).openFile(file),
  renderPdf: async (sheet: Sheet, link: string | undefined) =>
    (await import("./pdf.js")).renderPdf(sheet, link),
};

export type Tasks = typeof tasks;

export interface Call {
  id: number;
  name: keyof Tasks;
  args: unknown[];
}

/** A `problem` is a message for the user. Without one, something unforeseen failed, such as a download. */
export type Reply = { id: number } & ({ result: unknown } | { problem: string | undefined });

export async function run({ id, name, args }: Call): Promise<Reply> {
  const task: (...args: never[]) => Promise<unknown> = tasks[name];
  try {
    return { id, result: await task(...(args as never[])) };
  } catch (error) {
    return { id, problem: error instanceof WordLadderError ? describeError(error, fieldName) : undefined };
  }
}
