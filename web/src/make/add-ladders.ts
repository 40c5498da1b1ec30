// The ways in which ladders come onto a sheet: from the form, for a spelling word, or from Solve.

import { plural } from "../../../src/core/text.js";
import type { Move } from "../../../src/core/words/moves.js";
import { typedRungs } from "../../../src/core/words/slots.js";
import { typedLadders } from "../../../src/core/words/typed-ladders.js";
import { fold } from "../../../src/core/words/word.js";
import { typedWords } from "../../../src/jobs/files/typed-words.js";
import type { BatchRequest } from "../../../src/jobs/make/request.js";
import { isWorkedOn, withoutWord } from "../../../src/jobs/sheet/edit.js";
import { describeBatch } from "../../../src/messages/batch.js";
import { describeNoFill } from "../../../src/messages/fill.js";
import { readOptions } from "../../../src/worksheet/options.js";
import type { Remedy } from "../../../src/worksheet/request.js";
import { readRequest, withRemedy } from "../../../src/worksheet/request.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";
import { newPuzzle } from "../../../src/worksheet/sheet.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { fieldName } from "../field-names.js";
import { keepList } from "../own-list/kept-list.js";
import { ask, messageOf } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import { excludedBy, newSeed, revise, wordsFor, wordsToDeal } from "./actions.js";
import type { KeptSheet } from "./kept-sheet.js";
import { readKeptSheet, usualPaper } from "./kept-sheet.js";
import type { Recipe } from "./recipe.js";
import { kindOf, movesOf, requestOf, SETTINGS } from "./recipe.js";
import type { SheetAtHand } from "./workshop.js";
import { workshop } from "./workshop.js";

const HAS_BLANKS = /[_?…]|\.\.\./;

/** Does what the form asks. `at` is where to say what came of it. */
export function followForm(how: "replace" | "add", at = "form"): Promise<void> | undefined {
  const shop = workshop();
  const before = shop.sheet;
  const { recipe } = before;
  let request: BatchRequest;
  try {
    request = { ...requestOf(recipe, newSeed()), exclude: excludedBy(recipe) };
  } catch (error) {
    return void shop.say(at, messageOf(error));
  }
  // The sheet keeps the form and the title that it had, if those of now go to a new one.
  const kept = { ...before, ...readOptions(shop.beforeNewChoices()), recipe: before.madeBy };
  const anew = how === "replace" && isWorkedOn(kept);
  if (anew) {
    shop.change(undefined, kept);
    shop.create(
      "the new sheet",
      readKeptSheet({ ...readOptions(before), language: before.language, recipe }),
    );
  }
  // A new sheet and its ladders are undone together.
  const done = anew ? undefined : how === "add" ? "adding puzzles" : "making new puzzles";
  const look = how === "replace" ? { ...bookAfter(before, recipe), ...cluesAfter(before, recipe) } : {};
  const cleared = (sheet: Sheet): Sheet =>
    how === "add"
      ? sheet
      : { ...sheet, ...look, puzzles: [], words: [], wordClues: [], unplaced: [], rejected: [] };

  async function make(atHand: SheetAtHand): Promise<string[]> {
    if (!request.typed) return deal(atHand, done, request, cleared, { madeBy: recipe, ...look });
    async function typed(before: Sheet): Promise<Sheet> {
      let sheet = cleared(before);
      for (const { rungs } of typedLadders(recipe.ladder))
        sheet = await withTyped(sheet, await ladderOf(rungs, sheet, recipe), request);
      return sheet;
    }
    await revise(atHand, done, typed, look);
    const now = atHand.now();
    atHand.change(undefined, {
      recipe: { ...now.recipe, ladder: "" },
      madeBy: how === "add" ? now.madeBy : recipe,
    });
    return [];
  }

  const { id } = shop;
  async function job(atHand: SheetAtHand): Promise<string[]> {
    const notes = await make(atHand).catch((error) => [messageOf(error)]);
    const { puzzles, words, title } = atHand.now();
    const gone = before.puzzles.length > 0 && `${puzzles[0]?.ladder}` !== `${before.puzzles[0]?.ladder}`;
    if (!anew && gone && title)
      notes.unshift(`Replaced ${plural(before.puzzles.length, "puzzle")}. Undo brings back what was there.`);
    if (!anew) return notes;
    const last = shop.undos.at(-1);
    if (puzzles.length + words.length > 0 || shop.id !== id || last?.id !== id || last.sheet)
      return [`This is a new sheet. The last one, “${titleOf(kept)}”, is under “My sheets”.`, ...notes];
    // Nothing came of it, so all is as it was.
    shop.undo();
    shop.redos.length = 0;
    shop.change(undefined, before);
    return notes;
  }
  return shop.work(at, "Making puzzles…", job, JSON.stringify([how, recipe]));
}

/** A sheet that turns to phonics gets pictures, and loses them when it turns away. */
function cluesAfter({ madeBy, puzzles, clueKind }: KeptSheet, { start }: Recipe): Partial<Sheet> {
  const wasPhonics = madeBy.start === "phonics" && puzzles.length > 0;
  if (start === "phonics") return wasPhonics ? {} : { clueKind: "pictures" };
  return wasPhonics && start !== "book" && clueKind === "pictures" ? { clueKind: undefined } : {};
}

/** A sheet that turns to a book is set as one, for adults, and is a worksheet again when it turns away. */
function bookAfter(
  { madeBy, puzzles, paper, language, clueKind }: KeptSheet,
  { start }: Recipe,
): Partial<Sheet> {
  const wasBook = madeBy.start === "book" && puzzles.length > 0;
  if (wasBook === (start === "book")) return {};
  if (wasBook)
    return { book: undefined, paper: usualPaper(), clueKind: clueKind === "adult" ? undefined : clueKind };
  return {
    book: true,
    paper: paper === usualPaper() ? "6x9in" : paper,
    clueKind: language ? undefined : "adult",
  };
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
    const [first] = batch.puzzles;
    if (first && first.moves.length > request.moves!.length)
      notes.push("These two words differ in length, so the ladder adds or removes letters.");
    if (first && request.from && !request.chain && !("difficulty" in first))
      notes.push(
        "These two words make no new fair puzzle, so this ladder takes its own way, and is solved by its clues.",
      );
    if (request.include && batch.puzzles.length + sheet.unplaced.length === 0)
      notes.push("Each of these words is on the sheet already.");
    // Words that find no rung are kept too, so that the sheet can say so.
    return batch.puzzles.length > 0 || request.include ? sheet : undefined;
  }
  await revise(atHand, done, job, also);
  return notes;
}

/** Finds a rung for a spelling word that has none, and for the others that the same remedy helps. */
export function placeWord(word: string, remedy?: Remedy): Promise<void> {
  const shop = workshop();
  const { recipe, madeBy, unplaced } = shop.sheet;
  const kind = kindOf({ ...(madeBy.start === "spelling" ? madeBy : recipe), start: "spelling" });
  const alike = unplaced.filter((other) => remedy && JSON.stringify(other.remedy) === JSON.stringify(remedy));
  const include = [word, ...alike.map((other) => other.word)];
  const request = withRemedy({ ...kind, seed: newSeed(), include }, remedy ?? {});
  return shop.work("form", "Placing the word…", (atHand) => deal(atHand, `placing ${word}`, request), word);
}

/** It is struck out in the form too, or the next ladders would bring it back. */
export function leaveOut(word: string): void {
  const { sheet } = workshop();
  const without = (recipe: Recipe): Recipe => ({ ...recipe, struck: [...recipe.struck, fold(word)] });
  workshop().change(`leaving out ${word}`, {
    ...withoutWord(sheet, word),
    recipe: without(sheet.recipe),
    madeBy: without(sheet.madeBy),
  });
}

/** Words stand as they were typed, right or wrong, to be mended on the card. Blanks are filled. */
async function ladderOf(rungs: string[], sheet: Sheet, recipe: Recipe): Promise<string[]> {
  const { moves, vocabulary } = recipe;
  if (!HAS_BLANKS.test(rungs.join(" "))) return typedWords(rungs.join("\n"));
  if (movesOf(recipe).includes("sound"))
    throw new Error(
      "With sounds, type whole words. Where two are not a step apart, “Add rungs here” joins them.",
    );
  const words = await wordsFor(sheet, { vocabulary });
  const filled = await ask("fillLadder", [words, typedRungs(rungs), { moves, avoid: [] }]);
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
    true,
  ]);
}

/** For a ladder from Solve, which may be in the words of a list. One that the sheet has is not added again. */
export function addLadder(
  at: string,
  ladder: string[],
  moves: readonly Move[],
  list: OwnList | undefined,
): Promise<void> {
  return workshop().work(at, "Adding the ladder…", async (atHand) => {
    if (atHand.now().puzzles.some((puzzle) => `${puzzle.ladder}` === `${ladder}`)) return undefined;
    if (list) await keepList(list);
    const words = list ? { list: list.id } : { vocabulary: atHand.now().recipe.vocabulary };
    await revise(atHand, "adding a ladder", (sheet) =>
      withTyped(sheet, ladder, { typed: true, moves, ...words }),
    );
    return undefined;
  });
}
