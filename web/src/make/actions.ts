// What a maker can do to the ladders of a sheet.

import type { Move } from "../../../src/core/words/moves.js";
import { typedRungs } from "../../../src/core/words/slots.js";
import { wordsInText } from "../../../src/core/words/word.js";
import { splitWords, typedWords } from "../../../src/jobs/files/typed-words.js";
import type { BatchRequest } from "../../../src/jobs/make/request.js";
import { isWorkedOn, reworded, withoutWord } from "../../../src/jobs/sheet/edit.js";
import { describeBatch } from "../../../src/messages/batch.js";
import { describeNoFill } from "../../../src/messages/fill.js";
import { seedFrom } from "../../../src/puzzle/seed.js";
import { OPTIONS, type OptionName, readOptions, type SheetOptions } from "../../../src/worksheet/options.js";
import { type PuzzleRequest, type Remedy, readRequest, withRemedy } from "../../../src/worksheet/request.js";
import { clueOf, newPuzzle, type Sheet, type SheetPuzzle } from "../../../src/worksheet/sheet.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { fieldName } from "../field-names.js";
import { findList, keepList } from "../own-list/kept-list.js";
import { ask, messageOf } from "../worker/client.js";
import type { OwnList, WordChoice } from "../worker/sources.js";
import { type KeptSheet, readKeptSheet, usualPaper } from "./kept-sheet.js";
import { kindOf, type Recipe, recipeFor, requestOf, SETTINGS } from "./recipe.js";
import { type SheetAtHand, workshop } from "./workshop.js";

const HAS_BLANKS = /[_?…]|\.\.\./;
const newSeed = (): string => seedFrom(Math.random());

/** The words that a request draws on. A list that the browser no longer has gives way to the built-in words. */
export async function wordsFor(
  { language }: Sheet,
  { vocabulary, list }: PuzzleRequest,
): Promise<WordChoice> {
  return { language, vocabulary, list: list === undefined ? undefined : await findList(list) };
}

async function wordsToDeal(sheet: Sheet, request: PuzzleRequest): Promise<WordChoice> {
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
async function revise(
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
  const { puzzles, words, unplaced, seed, rejected } = after;
  atHand.change(done, { puzzles, words, unplaced, seed, rejected, ...also });
  return true;
}

/** Does what the form asks. `at` is where to say what came of it. */
export function followForm(how: "replace" | "add", at = "form"): Promise<void> | undefined {
  const shop = workshop();
  const before = shop.sheet;
  const { recipe } = before;
  let request: BatchRequest;
  try {
    request = requestOf(recipe, newSeed());
  } catch (error) {
    return void shop.say(at, messageOf(error));
  }
  const anew = how === "replace" && isWorkedOn(before);
  if (anew) {
    // What the form now holds is for the new sheet.
    shop.change(undefined, { recipe: before.madeBy });
    shop.create(
      "the new sheet",
      readKeptSheet({ ...readOptions(before), title: undefined, language: before.language, recipe }),
    );
  }
  // A new sheet and its ladders are undone together.
  const done = anew ? undefined : how === "add" ? "adding puzzles" : "making new puzzles";
  const cleared = (sheet: Sheet): Sheet =>
    how === "add" ? sheet : { ...sheet, puzzles: [], words: [], unplaced: [], rejected: [] };

  async function job(atHand: SheetAtHand): Promise<string[]> {
    let notes: string[] = [];
    if (request.typed) {
      await revise(atHand, done, async (sheet) =>
        withTyped(cleared(sheet), await ladderIn(sheet, recipe), request),
      );
      atHand.change(undefined, { recipe: { ...atHand.now().recipe, ladder: "" } });
    } else notes = await deal(atHand, done, request, cleared, { madeBy: recipe });
    return anew ? [`This is a new sheet. “${titleOf(before)}” is kept under “My sheets”.`, ...notes] : notes;
  }
  return shop.work(at, "Making puzzles…", job, JSON.stringify([how, recipe]));
}

async function deal(
  atHand: SheetAtHand,
  done: string | undefined,
  request: BatchRequest,
  start: (sheet: Sheet) => Sheet = (sheet) => sheet,
  also?: Partial<KeptSheet>,
): Promise<string[]> {
  let notes: string[] = [];
  async function job(before: Sheet): Promise<Sheet | undefined> {
    const manner = { anyWay: true, clued: true, settings: SETTINGS };
    const { sheet, batch } = await ask("addLadders", [
      await wordsToDeal(before, request),
      start(before),
      request,
      manner,
    ]);
    notes = describeBatch(batch, fieldName);
    if (request.include && batch.puzzles.length + batch.unplaced.length === 0)
      notes.push("Each of these words is on the sheet already.");
    // Words that find no rung are kept too, so that the sheet can say so.
    return batch.puzzles.length > 0 || request.include ? sheet : undefined;
  }
  await revise(atHand, done, job, also);
  return notes;
}

/** Finds a rung for a spelling word that has none. */
export function placeWord(word: string, remedy: Remedy = {}): Promise<void> {
  const shop = workshop();
  const { recipe, madeBy } = shop.sheet;
  const kind = kindOf({ ...(madeBy.start === "spelling" ? madeBy : recipe), start: "spelling" });
  const request = withRemedy({ ...kind, seed: newSeed(), include: [word] }, remedy);
  return shop.work("form", "Placing the word…", (atHand) => deal(atHand, `placing ${word}`, request), word);
}

/** It leaves the form's box too, or the next ladders would bring it back. */
export function leaveOut(word: string): void {
  const { sheet } = workshop();
  const without = (recipe: Recipe): Recipe => ({
    ...recipe,
    words: recipe.words.replace(/[\p{L}\p{M}]+[ ,;]*/gu, (typed) =>
      wordsInText(typed)[0] === word ? "" : typed,
    ),
  });
  workshop().change(`leaving out ${word}`, {
    ...withoutWord(sheet, word),
    recipe: without(sheet.recipe),
    madeBy: without(sheet.madeBy),
  });
}

/** Words stand as they were typed, right or wrong, to be mended on the card. Blanks are filled. */
async function ladderIn(sheet: Sheet, { ladder, moves, vocabulary }: Recipe): Promise<string[]> {
  if (!HAS_BLANKS.test(ladder)) return typedWords(ladder);
  const words = await wordsFor(sheet, { vocabulary });
  const filled = await ask("fillLadder", [words, typedRungs(splitWords(ladder)), { moves, avoid: [] }]);
  if ("why" in filled) throw new Error(describeNoFill(filled.why));
  return filled.ladder;
}

async function withTyped(sheet: Sheet, ladder: string[], kind: Omit<BatchRequest, "seed">): Promise<Sheet> {
  if (ladder.length < 2) throw new Error("Type at least the first word and the last.");
  const request = readRequest(kind);
  return ask("putLadder", [
    await wordsFor(sheet, request),
    sheet,
    newPuzzle(ladder, kind.moves!, { request }),
  ]);
}

/** For a ladder from Solve, which may be in the words of a list. */
export function addLadder(
  at: string,
  ladder: string[],
  moves: readonly Move[],
  list: OwnList | undefined,
): Promise<void> {
  return workshop().work(at, "Adding the ladder…", async (atHand) => {
    if (list) await keepList(list);
    const words = list ? { list: list.id } : { vocabulary: atHand.now().recipe.vocabulary };
    await revise(atHand, "adding a ladder", (sheet) =>
      withTyped(sheet, ladder, { typed: true, moves, ...words }),
    );
    return undefined;
  });
}

export function reroll(id: string): Promise<void> {
  return workshop().work(id, "Finding another…", async (atHand) => {
    const found = await revise(atHand, "the reroll", async (sheet) => {
      const puzzle = sheet.puzzles.find((other) => other.id === id);
      return puzzle && ask("rerollLadder", [await wordsToDeal(sheet, puzzle.request), sheet, id, newSeed()]);
    });
    return found ? undefined : ["Found no other ladder of this kind. Tap a word to change it by hand."];
  });
}

/** An edit is made to the ladder that the maker saw, so one that comes too late is dropped. */
export function editLadder(
  seen: SheetPuzzle,
  done: string,
  ladder: string[],
  moves = seen.moves,
): Promise<void> {
  return workshop().work(seen.id, "Changing the ladder…", async (atHand) => {
    await revise(atHand, done, async (sheet) => {
      const puzzle = sheet.puzzles.find(
        (other) => other.id === seen.id && `${other.ladder}` === `${seen.ladder}`,
      );
      return (
        puzzle &&
        ask("putLadder", [await wordsFor(sheet, puzzle.request), sheet, reworded(puzzle, ladder, moves)])
      );
    });
    return undefined;
  });
}

export function removeLadder({ id, ladder }: SheetPuzzle): void {
  const shop = workshop();
  shop.change("removing the ladder", {
    puzzles: shop.sheet.puzzles.filter((other) => other.id !== id),
    seed: undefined,
  });
  shop.say("bar", `Removed the ladder from ${ladder[0]} to ${ladder.at(-1)}.`);
}

export function setOption<Name extends OptionName>(name: Name, value: SheetOptions[Name]): void {
  const shop = workshop();
  shop.change(`“${OPTIONS[name].label}”`, { [name]: value }, { box: name === "title" ? name : undefined });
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

/** It becomes a new sheet, so that opening a file replaces nothing. */
export function openFile(file: File): Promise<void> {
  const unsaid = { title: file.name.replace(/\.\w+$/, ""), paper: usualPaper() };
  return workshop().work("sheets", "Opening the file…", async () => {
    const { sheet, notes } = await ask("openFile", [file, unsaid]);
    workshop().create("opening the file", readKeptSheet({ ...sheet, recipe: recipeFor(sheet) }));
    return notes;
  });
}
