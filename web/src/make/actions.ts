import type { ChainMove } from "../../../src/core/words/leaps.js";
import { fold } from "../../../src/core/words/word.js";
import { reworded } from "../../../src/jobs/sheet/edit.js";
import type { Pair } from "../../../src/puzzle/dealt.js";
import { seedFrom } from "../../../src/puzzle/seed.js";
import { inBookOrder } from "../../../src/worksheet/grades.js";
import { OPTIONS, type OptionName, type SheetOptions } from "../../../src/worksheet/options.js";
import type { PuzzleRequest } from "../../../src/worksheet/request.js";
import { clueOf, type Sheet, type SheetPuzzle } from "../../../src/worksheet/sheet.js";
import { spelt } from "../../../src/worksheet/spellings.js";
import { findList } from "../own-list/kept-list.js";
import { ask } from "../worker/client.js";
import type { WordChoice } from "../worker/sources.js";
import { type KeptSheet, loadSheet, readKeptSheet, usualPaper } from "./kept-sheet.js";
import { type Recipe, recipeFor } from "./recipe.js";
import { type SheetAtHand, workshop } from "./workshop.js";

type WordsAsked = Pick<PuzzleRequest, "vocabulary" | "list">;

export const newSeed = (): string => seedFrom(Math.random());

/** The words that a request draws on. A list that the browser no longer has gives way to the built-in words. */
export async function wordsFor({ language }: Sheet, { vocabulary, list }: WordsAsked): Promise<WordChoice> {
  return { language, vocabulary, list: list === undefined ? undefined : await findList(list) };
}

export async function wordsToDeal(sheet: Sheet, request: WordsAsked): Promise<WordChoice> {
  const words = await wordsFor(sheet, request);
  if (request.list === undefined || words.list) return words;
  throw new Error(
    "This browser does not have that word list. Choose it again under “My own word list”, and make ladders from there.",
  );
}

/**
 * Keeps the ladders that a job gives, and returns whether it gave any change. The maker can type
 * meanwhile, so nothing else is taken; and if they have changed the ladders, the job is done again.
 */
export async function revise(
  atHand: SheetAtHand,
  done: string | undefined,
  job: (sheet: KeptSheet) => Promise<Sheet | undefined>,
  also: Partial<KeptSheet> = {},
): Promise<boolean> {
  const before = atHand.now();
  const after = await job(before);
  const contents = ({ puzzles, words }: Sheet): string => JSON.stringify([puzzles, words]);
  if (contents(atHand.now()) !== contents(before)) return revise(atHand, done, job, also);
  if (!after) return false;
  const { puzzles, words, wordClues, unplaced, seed, rejected } = after;
  atHand.change(done, { puzzles, words, wordClues, unplaced, seed, rejected, ...also });
  return true;
}

export function reroll(id: string): Promise<void> {
  return workshop().work(id, "Finding another…", async (atHand) => {
    const found = await revise(atHand, "the reroll", async (sheet) => {
      const puzzle = sheet.puzzles.find((other) => other.id === id);
      return (
        puzzle &&
        ask("rerollLadder", [
          await wordsToDeal(sheet, puzzle.request),
          sheet,
          id,
          newSeed(),
          excludedBy(sheet.madeBy),
        ])
      );
    });
    return found ? undefined : ["Found no other ladder of this kind. Tap a word to change it by hand."];
  });
}

export interface Edit {
  moves?: ChainMove[];
  /** The maker typed the new word, so it may be a leap away. */
  typed?: boolean;
}

/** An edit is made to the ladder that the maker saw, so one that comes too late is dropped. */
export function editLadder(
  seen: SheetPuzzle,
  done: string,
  ladder: string[],
  { moves = seen.moves, typed = false }: Edit = {},
): Promise<void> {
  return workshop().work(seen.id, "Changing the ladder…", async (atHand) => {
    await revise(atHand, done, async (sheet) => {
      const puzzle = sheet.puzzles.find(
        (other) => other.id === seen.id && `${other.ladder}` === `${seen.ladder}`,
      );
      return (
        puzzle &&
        ask("putLadder", [
          await wordsFor(sheet, puzzle.request),
          sheet,
          reworded(puzzle, ladder, moves),
          typed,
        ])
      );
    });
    return undefined;
  });
}

/** Takes away the notes on the leaps that were typed into a ladder. */
export function keepLeaps({ id }: SheetPuzzle): void {
  const puzzles = workshop().sheet.puzzles.map((other) =>
    other.id === id ? { ...other, leapsUnasked: undefined } : other,
  );
  workshop().change("keeping the leaps", { puzzles });
}

export function removeLadder(puzzle: SheetPuzzle): void {
  const { id, ladder } = puzzle;
  const shop = workshop();
  shop.change("removing the ladder", {
    puzzles: shop.sheet.puzzles.filter((other) => other.id !== id),
    seed: undefined,
  });
  shop.say(
    "bar",
    `Removed the ladder from ${spelt(puzzle, ladder[0]!)} to ${spelt(puzzle, ladder.at(-1)!)}.`,
  );
}

export function setOption<Name extends OptionName>(name: Name, value: SheetOptions[Name]): void {
  const shop = workshop();
  const reordered = name === "book" && { puzzles: inBookOrder({ ...shop.sheet, [name]: value }).puzzles };
  shop.change(
    `“${OPTIONS[name].label}”`,
    { [name]: value, ...reordered },
    { box: name === "title" ? name : undefined },
  );
  if (name !== "hideLast" || !value) return;
  // The first release stored no clue for a last word.
  shop.work("form", "Finding clues…", async (atHand) => {
    await revise(atHand, undefined, async (sheet) => {
      let clued: Sheet = sheet;
      for (const puzzle of sheet.puzzles.filter((puzzle) => !clueOf(sheet, puzzle, puzzle.ladder.at(-1)!)))
        clued = await ask("putLadder", [await wordsFor(sheet, puzzle.request), clued, puzzle]);
      return clued === sheet ? undefined : { ...clued, seed: sheet.seed };
    });
    return undefined;
  });
}

/** The kind and its clues change together, and so are undone together. */
export function setClueKind(clueKind: Sheet["clueKind"]): void {
  const shop = workshop();
  if (clueKind !== "adult" && shop.sheet.clueKind !== "adult") setOption("clueKind", clueKind);
  else
    shop.work("form", "Finding clues…", async (atHand) => {
      const job = (sheet: Sheet): Promise<Sheet> =>
        ask("withClueKind", [{ language: sheet.language }, sheet, clueKind]);
      await revise(atHand, `“${OPTIONS.clueKind.label}”`, job, { clueKind });
      return undefined;
    });
}

/** The ends of the sheets that a series is not to repeat. One that has been deleted no longer counts. */
export function excludedBy({ start, exclude = [] }: Recipe): Pair[] | undefined {
  if (start !== "book") return undefined;
  const puzzles = exclude.flatMap((id) => loadSheet(id)?.puzzles ?? []);
  return puzzles.map(({ ladder }): Pair => [fold(ladder[0]!), fold(ladder.at(-1)!)]);
}

/** It becomes a new sheet, so that opening a file replaces nothing. */
export function openFile(file: File): Promise<void> {
  const unsaid = { title: file.name.replace(/\.\w+$/, ""), paper: usualPaper() };
  return workshop().work("sheets", "Opening the file…", async () => {
    const { sheet, notes } = await ask("openFile", [file, unsaid]);
    workshop().create("opening the file", readKeptSheet({ ...sheet, recipe: recipeFor(sheet) }));
    return notes;
  });
}
