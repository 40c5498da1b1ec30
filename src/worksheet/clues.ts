// Gives rungs the built-in clues, and says which ones a teacher should look at.

import { plural, printable } from "../core/text.js";
import { fold, lengthOf } from "../core/word.js";
import { loadClues, loadWrittenClues } from "../english/clues.js";
import { placeOf, rungsOf, type SheetPuzzle } from "./sheet.js";

const WORDS_NAMED = 12;

/** Fills in the clues that a puzzle lacks. WordNet's are large, so they load only if a rung needs one. */
export async function addClues(puzzles: readonly SheetPuzzle[]): Promise<SheetPuzzle[]> {
  const lacking = ({ ladder, clues }: SheetPuzzle): string[] =>
    rungsOf(ladder).filter((word) => !clues.has(word));
  const wanted = puzzles.flatMap(lacking).map(fold);
  const written = await loadWrittenClues(wanted.map(lengthOf));
  const others = await loadClues({ lengths: wanted.filter((word) => !written.has(word)).map(lengthOf) });
  return puzzles.map((puzzle) => {
    const clues = new Map(puzzle.clues);
    const fromWordNet: string[] = [];
    for (const word of lacking(puzzle)) {
      const clue = written.get(fold(word)) ?? others.get(fold(word));
      if (clue === undefined) continue;
      clues.set(word, clue);
      if (!written.has(fold(word))) fromWordNet.push(word);
    }
    return { ...puzzle, clues, fromWordNet };
  });
}

/** A sentence for each puzzle that has rungs with no clue, and one for all the clues from WordNet. */
export function clueNotes(puzzles: readonly SheetPuzzle[]): string[] {
  const notes = puzzles.flatMap((puzzle, index) => {
    const bare = rungsOf(puzzle.ladder).filter((word) => !puzzle.clues.has(word));
    return bare.length === 0 ? [] : [`${placeOf(puzzle, index)} has no clue for ${listed(bare)}.`];
  });
  const adult = [...new Set(puzzles.flatMap((puzzle) => puzzle.fromWordNet))];
  if (adult.length > 0) {
    notes.push(
      `${plural(adult.length, "clue is", "clues are")} from WordNet, a dictionary for adults. ` +
        `Before you hand the sheet out, read what it says for ${listed(adult)}.`,
    );
  }
  return notes;
}

function listed(words: readonly string[]): string {
  const more = words.length > WORDS_NAMED ? ` and ${words.length - WORDS_NAMED} more` : "";
  return printable(words.slice(0, WORDS_NAMED).join(", ")) + more;
}
