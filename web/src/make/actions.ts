// What a maker can do to the ladders of a sheet.

import { fold, wordsInText } from "../../../src/core/words/word.js";
import type { Move } from "../../../src/index.js";
import type { Loosening } from "../../../src/jobs/make/make-puzzles.js";
import type { MadeLadders } from "../../../src/jobs/sheet/make-ladders.js";
import { LANGUAGES } from "../../../src/languages/codes.js";
import { describeLeftOut } from "../../../src/messages/left-out.js";
import { describeMisspelling } from "../../../src/messages/solve.js";
import { describeShortfall } from "../../../src/messages/too-few-puzzles.js";
import { seedFrom } from "../../../src/puzzle/seed.js";
import { settingsIn } from "../../../src/worksheet/file/write.js";
import { blanksOf, MAX_PUZZLES } from "../../../src/worksheet/sheet.js";
import { fieldName } from "../field-names.js";
import { findList } from "../own-list/kept-list.js";
import { ask } from "../worker/client.js";
import type { WordChoice } from "../worker/sources.js";
import { choicesOf, type Recipe, requestOf } from "./recipe.js";
import { type Draft, type DraftPuzzle, readDraft } from "./saved-sheet.js";
import { toDraftPuzzle, toSheet } from "./to-print.js";
import { type SheetAtHand, workshop } from "./workshop.js";

const MOST_REJECTED = 200;

/** The maker's own list if the recipe starts from it and the browser still has it. */
export async function wordsOf({ language, start, list, vocabulary }: Recipe): Promise<WordChoice> {
  return { language, vocabulary, list: start === "list" && list ? await findList(list) : undefined };
}

async function deal(
  draft: Draft,
  recipe: Recipe,
  changes: object,
  beside: string[][],
): Promise<MadeLadders & { seed: string }> {
  const request = { ...requestOf(recipe, seedFrom(Math.random())), ...changes };
  const words = await wordsOf(recipe);
  if (recipe.start === "list" && !words.list)
    throw new Error("Your word list is not in this browser any more. Choose it again.");
  const { shuffle, hideLast } = toSheet(draft);
  return {
    ...(await ask("makeLadders", [words, request, { showClues: true, shuffle, hideLast }, beside])),
    seed: request.seed,
  };
}

function notesOn({ misspelt, unplaced, shortfall }: MadeLadders, recipe: Recipe): string[] {
  const has = choicesOf(recipe);
  const offered: Partial<Record<Loosening, boolean>> = {
    ...has,
    theme: false,
    phonics: false,
    from: false,
    to: false,
    avoid: false,
  };
  return [
    ...misspelt.map(describeMisspelling),
    ...unplaced.map((word) => describeLeftOut(word, fieldName)),
    ...(shortfall ? [describeShortfall(shortfall, fieldName, (way) => offered[way] ?? true)] : []),
  ];
}

function withRoom({ puzzles }: Draft, more: DraftPuzzle[]): DraftPuzzle[] {
  if (puzzles.length + more.length <= MAX_PUZZLES) return [...puzzles, ...more];
  throw new Error(`A sheet holds at most ${MAX_PUZZLES} puzzles. Start a new sheet.`);
}

const laddersOf = ({ puzzles }: Draft): string[][] => puzzles.map(({ ladder }) => ladder);

export function makePuzzles(how: "replace" | "add"): void {
  const { recipe } = workshop().draft;
  workshop().work("form", "Making puzzles…", async (sheet) => {
    const draft = sheet.now();
    const made = await deal(draft, recipe, {}, how === "add" ? [...laddersOf(draft), ...draft.rejected] : []);
    const puzzles = made.puzzles.map((puzzle) => toDraftPuzzle(puzzle));
    const notes = notesOn(made, recipe);
    if (puzzles.length === 0)
      return notes.length > 0 ? notes : ["These choices give no ladder that is not on the sheet already."];
    if (how === "add")
      sheet.change("adding puzzles", {
        madeBy: recipe,
        seed: undefined,
        puzzles: withRoom(sheet.now(), puzzles),
      });
    else sheet.change("making new puzzles", { madeBy: recipe, seed: made.seed, puzzles });
    return notes;
  });
}

/** Runs a job on one puzzle as it is when its turn comes. */
function onPuzzle(
  id: string,
  busy: string,
  job: (puzzle: DraftPuzzle, sheet: SheetAtHand) => Promise<string[] | undefined>,
): Promise<void> {
  return workshop().work(id, busy, async (sheet) => {
    const puzzle = sheet.now().puzzles.find((other) => other.id === id);
    return puzzle && job(puzzle, sheet);
  });
}

function replacing({ puzzles }: Draft, puzzle: DraftPuzzle): Partial<Draft> {
  return { seed: undefined, puzzles: puzzles.map((other) => (other.id === puzzle.id ? puzzle : other)) };
}

export function reroll(id: string): void {
  onPuzzle(id, "Finding another…", async ({ ladder }, sheet) => {
    const draft = sheet.now();
    const { madeBy } = draft;
    // A ladder of spelling words gives way to one with the same words.
    const spelling = wordsInText(`${madeBy.words} ${draft.recipe.words}`);
    const { letters } = LANGUAGES[madeBy.language ?? "en"];
    const include = ladder
      .slice(1, -1)
      .flatMap((rung) => spelling.find((word) => letters.fold(word) === fold(rung)) ?? []);
    const recipe: Recipe =
      include.length > 0 ? { ...madeBy, start: "spelling", words: include.join(" ") } : madeBy;
    const changes = recipe.start === "spelling" ? { count: 1, include } : { count: 1 };
    const {
      puzzles: [puzzle],
      unplaced,
    } = await deal(draft, recipe, changes, [...laddersOf(draft), ...draft.rejected]);
    if (!puzzle || unplaced.length > 0)
      return ["These choices give no other puzzle. Tap a rung to change it by hand."];
    const rejected = [...draft.rejected, ladder].slice(-MOST_REJECTED);
    sheet.change("the reroll", { ...replacing(sheet.now(), toDraftPuzzle(puzzle, id)), rejected });
    return undefined;
  });
}

/** An edit is made to the ladder that the maker saw, so one that a double tap repeats is dropped. */
export function editLadder(
  seen: DraftPuzzle,
  done: string,
  changes: Partial<Pick<DraftPuzzle, "ladder" | "moves">>,
): Promise<void> {
  return onPuzzle(seen.id, "Changing the ladder…", async (before, sheet) => {
    if (`${before.ladder}` !== `${seen.ladder}`) return undefined;
    const edited = { ...before, ...changes };
    const sameEnds = edited.ladder[0] === before.ladder[0] && edited.ladder.at(-1) === before.ladder.at(-1);
    const plain = { ...edited, difficulty: undefined, caption: sameEnds ? edited.caption : undefined };
    const puzzle = await complete(await wordsOf(sheet.now().madeBy), plain);
    sheet.change(
      done,
      replacing(sheet.now(), {
        ...puzzle,
        endClues: before.endClues.filter(
          ([word]) => word === edited.ladder[0] || word === edited.ladder.at(-1),
        ),
      }),
    );
    return undefined;
  });
}

async function complete(
  words: WordChoice,
  puzzle: Omit<DraftPuzzle, "id"> & { id?: string },
): Promise<DraftPuzzle> {
  return toDraftPuzzle(
    await ask("completePuzzle", [words, { ...puzzle, clues: new Map(puzzle.clues) }]),
    puzzle.id,
  );
}

/** `at` is where to say what went wrong. */
export function addLadder(
  at: string,
  ladderOf: () => Promise<string[]>,
  moves: readonly Move[],
  words?: WordChoice,
): Promise<void> {
  return workshop().work(at, "Adding the ladder…", async (sheet) => {
    const bare = {
      moves: [...moves],
      clues: [],
      endClues: [],
      fromWordNet: [],
      unknown: [],
      par: undefined,
      otherAnswers: undefined,
    };
    const puzzle = await complete(words ?? (await wordsOf(sheet.now().recipe)), {
      ...bare,
      ladder: await ladderOf(),
    });
    sheet.change("adding a ladder", { seed: undefined, puzzles: withRoom(sheet.now(), [puzzle]) });
    return undefined;
  });
}

/** The last word of a sheet from the first release has no clue until it is hidden. */
export function hideLastWords(hideLast: boolean): void {
  workshop().change("hiding the last word", { hideLast });
  workshop().work("style", "Finding clues…", async (sheet) => {
    const words = await wordsOf(sheet.now().madeBy);
    for (const puzzle of hideLast ? sheet.now().puzzles : []) {
      if (new Map(puzzle.clues).has(puzzle.ladder.at(-1)!)) continue;
      const { clues, fromWordNet } = await complete(words, puzzle);
      const puzzles = sheet
        .now()
        .puzzles.map((other) =>
          `${other.ladder}` === `${puzzle.ladder}` ? { ...other, clues, fromWordNet } : other,
        );
      sheet.change(undefined, { puzzles });
    }
    return undefined;
  });
}

/** It becomes a new sheet, so that opening a file replaces nothing. */
export function openFile(file: File): void {
  workshop().work("sheets", "Opening the file…", async () => {
    const { text, language, ladders } = await ask("openLadders", [file]);
    const draft = readDraft({
      recipe: { language },
      title: file.name.replace(/\.\w+$/, ""),
      ...settingsIn(text),
    });
    const puzzles = ladders.map(({ puzzle, given }) => {
      const blanks = blanksOf(puzzle.ladder, draft);
      return {
        ...toDraftPuzzle(puzzle),
        endClues: [...given].filter(([word, clue]) => clue && !blanks.includes(word)),
      };
    });
    workshop().create("opening the file", { ...draft, puzzles });
    return undefined;
  });
}
