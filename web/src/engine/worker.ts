// The worker's side of the engine: the jobs that the page may ask for.

import { WordLadderError } from "../../../src/core/errors.js";
import { lengthOf } from "../../../src/core/words/word.js";
import type { Game } from "../../../src/game/game.js";
import { type PuzzleRequest, supplyPuzzles } from "../../../src/jobs/make-puzzles.js";
import { askHint, hintsTaken, startGame, tryWord } from "../../../src/jobs/play.js";
import type { LadderRequest } from "../../../src/jobs/solve.js";
import { loadClues } from "../../../src/languages/english/clues.js";
import type { Vocabulary } from "../../../src/languages/english/words.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";
import { solveForPage } from "./solve.js";
import { english } from "./sources.js";

const jobs = {
  solve: solveForPage,
  define: async (word: string) => (await loadClues({ lengths: [lengthOf(word)] })).get(word),

  startGame: (request: LadderRequest) => startGame(english(), request),
  tryWord: (game: Game, word: string) => tryWord(english(), game, word),
  askHint: (game: Game) => askHint(english(), game),
  hintsTaken: (game: Game) => hintsTaken(english(), game),
  async practice(order: PuzzleRequest) {
    const [puzzle] = await supplyPuzzles(english(), order);
    return puzzle;
  },

  async choosePuzzles(vocabulary: Vocabulary, order: PuzzleRequest, count: number, except: string[]) {
    const { choosePuzzles } = await import("../../../src/jobs/make-sheet.js");
    return choosePuzzles(english(vocabulary), order, count, { except });
  },
  renderPdf: async (sheet: Sheet) => (await import("./pdf.js")).renderPdf(sheet),
};

export type Jobs = typeof jobs;

/** A `problem` is a message for the user. Without one, something unforeseen failed, such as a download. */
export type Reply = { result: unknown } | { problem: string | undefined };

addEventListener("message", async ({ data }: MessageEvent<{ name: keyof Jobs; args: never[] }>) => {
  const job: (...args: never[]) => Promise<unknown> = jobs[data.name];
  try {
    postMessage({ result: await job(...data.args) } satisfies Reply);
  } catch (error) {
    postMessage({ problem: error instanceof WordLadderError ? error.message : undefined } satisfies Reply);
  }
});
