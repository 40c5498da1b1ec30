// Refuses text that would not print as it was typed, before anything is drawn.

import { WordLadderError } from "../core/errors.js";
import { quote } from "../core/text.js";
import type { Ruler } from "./marks.js";
import { placeOf, type Sheet } from "./sheet.js";

const MAX_TITLE = 200;
const MAX_SEED = 100;
const MAX_CLUE = 500;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** Scripts that need no more than one glyph after another, with digits, signs and accents. */
const SIMPLE =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}\p{sc=Inherited}]/u;

/** The same sheet, with its text on one line and rid of the invisible marks that pasting brings. */
export function printableSheet(sheet: Sheet, ruler: Ruler): Sheet {
  const prose = (what: string, typed: string, limit: number): string => {
    const text = tidy(typed);
    if (text.length > limit) {
      throw new WordLadderError("too-large", `${what} has more than ${limit} characters. Shorten it.`);
    }
    checkCharacters(what, text, ruler);
    return text;
  };
  return {
    ...sheet,
    title: prose("The title", sheet.title, MAX_TITLE),
    seed: sheet.seed === undefined ? undefined : prose("The seed", sheet.seed, MAX_SEED),
    puzzles: sheet.puzzles.map((puzzle, index) => {
      const place = placeOf(puzzle, index);
      for (const word of puzzle.ladder) checkCharacters(`${place}: The word ${quote(word)}`, word, ruler);
      const clues = new Map<string, string>();
      for (const [word, clue] of sheet.showClues ? puzzle.clues : []) {
        clues.set(word, prose(`${place}: The clue for ${quote(word)}`, clue, MAX_CLUE));
      }
      const caption = puzzle.caption && prose(`${place}: The caption`, puzzle.caption, MAX_TITLE);
      return { ...puzzle, clues, caption };
    }),
  };
}

function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[ \t-\r\u0085\u2028\u2029]+/g, " ")
    .trim()
    .normalize("NFC");
}

function checkCharacters(what: string, text: string, ruler: Ruler): void {
  for (const character of text) {
    const problem = problemWith(character, ruler);
    if (!problem) continue;
    const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
    const shown = INVISIBLE.test(character) ? code : `${quote(character)} (${code})`;
    throw new WordLadderError("invalid-option", `${what} holds ${shown}, ${problem}`);
  }
  if (/\p{M}{4}/u.test(text)) {
    throw new WordLadderError("invalid-option", `${what} has over three accents on a letter. Remove some.`);
  }
}

function problemWith(character: string, ruler: Ruler): string | undefined {
  const scripts = "Worksheets print Latin, Greek and Cyrillic: replace it or leave it out.";
  if (INVISIBLE.test(character)) return "which is invisible. Type the text again without it.";
  if (character === "\ufffd") return "the sign of a damaged letter. Type it again, and save as UTF-8.";
  if (RIGHT_TO_LEFT.test(character))
    return `from a right-to-left script, which would print wrongly. ${scripts}`;
  if (!ruler.canPrint(character)) return `which the font lacks. ${scripts}`;
  return SIMPLE.test(character) ? undefined : `from a script that may print wrongly. ${scripts}`;
}
