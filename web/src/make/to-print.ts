// A draft as it prints. The preview and every download go through here, so they cannot differ.

import type { CompletePuzzle } from "../../../src/jobs/sheet/edit-ladder.js";
import { ladderFault, stepFault, textFault } from "../../../src/jobs/sheet/sheet-faults.js";
import { blanksOf, type Sheet, type SheetPuzzle } from "../../../src/worksheet/sheet.js";
import { newId } from "../storage.js";
import { type Draft, type DraftPuzzle, defaultTitle } from "./saved-sheet.js";

export function toDraftPuzzle(puzzle: CompletePuzzle, id = newId()): DraftPuzzle {
  return { ...puzzle, id, clues: [...puzzle.clues], endClues: [] };
}

export function editOf({ edits }: Draft, word: string): string | undefined {
  return edits.find(([edited]) => edited === word)?.[1];
}

/** What stands beside each word, as it was typed. */
export function cluesOf(draft: Draft, { ladder, clues, endClues }: DraftPuzzle): Map<string, string> {
  const given = new Map(clues);
  const blanks = blanksOf(ladder, draft).map(
    (word) => [word, editOf(draft, word) ?? given.get(word) ?? ""] as const,
  );
  return new Map([...endClues.filter(([word]) => ladder.includes(word)), ...blanks]);
}

export function toSheet(draft: Draft): Sheet {
  const { paper, seed, showClues, wordBank, hideLast, large } = draft;
  const toPrint = (puzzle: DraftPuzzle): SheetPuzzle => ({
    ...puzzle,
    clues: new Map([...cluesOf(draft, puzzle)].filter(([, clue]) => clue.trim() !== "")),
    fromWordNet: blanksOf(puzzle.ladder, draft).filter(
      (word) => puzzle.fromWordNet.includes(word) && editOf(draft, word) === undefined,
    ),
  });
  const title = draft.title.trim() || defaultTitle(draft.recipe);
  return {
    title,
    language: draft.recipe.language,
    paper,
    seed,
    showClues,
    wordBank,
    hideLast,
    large,
    shuffle: draft.shuffle && showClues,
    puzzles: draft.puzzles.map(toPrint),
  };
}

/** A page accepts one word for each rung, so something must tell which. */
export function toPupilsSheet(draft: Draft): Sheet {
  const { showClues, wordBank, shuffle } = draft;
  return toSheet({ ...draft, showClues: showClues || !wordBank, shuffle: shuffle && showClues });
}

export function styleFault({ showClues, hideLast, wordBank }: Draft): string | undefined {
  return hideLast && !showClues && !wordBank
    ? "Nothing tells the hidden word. Print the clues, or add a word bank."
    : undefined;
}

/** The places that the page has marked. A pupils' page can show any character, so text matters only in print. */
export function countFaults(draft: Draft, output: "pdf" | "page"): number {
  const sheet = toSheet(draft);
  const steps = sheet.puzzles.flatMap((puzzle) => [
    ladderFault(puzzle, sheet),
    ...puzzle.ladder.map((_, at) => stepFault(puzzle, at)),
  ]);
  const texts = sheet.puzzles.flatMap(({ ladder, clues, caption = "" }) => [
    textFault("caption", caption),
    ...ladder.map((word) => textFault("word", word)),
    ...(sheet.showClues ? [...clues.values()] : []).map((clue) => textFault("clue", clue)),
  ]);
  const inPrint = [styleFault(draft), textFault("title", sheet.title), ...texts];
  return [...steps, ...(output === "pdf" ? inPrint : [])].filter(Boolean).length;
}
