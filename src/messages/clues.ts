// Which clues a person should look at twice, such as a teacher before handing a sheet out.

import { plural, printable } from "../core/text.js";
import type { LanguageGuess } from "../jobs/words/guess-language.js";
import { blanksOf, placeOf, type Sheet, type SheetStyle } from "../worksheet/sheet.js";
import { spellingOf } from "../worksheet/spellings.js";

const WORDS_NAMED = 12;

/** A sentence for each puzzle that has rungs with no clue, and one for all the clues from WordNet. */
export function clueNotes(sheet: SheetStyle & Pick<Sheet, "puzzles">): string[] {
  const { puzzles } = sheet;
  const notes = puzzles.flatMap((puzzle, index) => {
    const bare = blanksOf(puzzle.ladder, sheet).filter((word) => !puzzle.clues.has(word));
    return bare.length === 0
      ? []
      : [
          `${placeOf(puzzle, index)} has no clue for ${listed(bare.map((word) => spellingOf(puzzle.spellings, word) ?? word))}.`,
        ];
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

export function describeLanguageGuess({ language, matches }: LanguageGuess): string {
  return matches
    ? `The list looks ${language}, so its words get ${language} clues.`
    : `The list does not look ${language}, so its words get no clues.`;
}

/** The first few, and how many more. */
export function listed(words: readonly string[]): string {
  const more = words.length > WORDS_NAMED ? ` and ${words.length - WORDS_NAMED} more` : "";
  return printable(words.slice(0, WORDS_NAMED).join(", ")) + more;
}
