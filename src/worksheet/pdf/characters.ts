// Refuses text that would not print as it was typed, before anything is drawn.

import { WordLadderError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { IN_FONTS } from "../generated/fonts.js";
import { placeOf, type Sheet } from "../sheet.js";

const LONGEST = { title: 200, caption: 200, seed: 100, clue: 500, word: Infinity };

export type TextKind = keyof typeof LONGEST;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** Scripts that need no more than one glyph after another, with digits, signs and accents. */
const SIMPLE =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}\p{sc=Inherited}]/u;

/** The same sheet, with its text on one line and rid of the invisible marks that pasting brings. */
export function printableSheet(sheet: Sheet): Sheet {
  function checked(kind: TextKind, what: string, typed: string): string {
    const problem = whyUnprintable(kind, what, typed);
    if (problem) throw problem;
    return tidy(typed);
  }
  return {
    ...sheet,
    title: checked("title", "The title", sheet.title),
    seed: sheet.seed === undefined ? undefined : checked("seed", "The seed", sheet.seed),
    puzzles: sheet.puzzles.map((puzzle, index) => {
      const place = placeOf(puzzle, index);
      for (const word of [...puzzle.ladder, ...(puzzle.spellings?.flat() ?? [])])
        checked("word", `${place}: The word ${quote(word)}`, word);
      const clues = new Map<string, string>();
      for (const [word, clue] of sheet.showClues ? puzzle.clues : []) {
        clues.set(word, checked("clue", `${place}: The clue for ${quote(word)}`, clue));
      }
      const caption = puzzle.caption && checked("caption", `${place}: The caption`, puzzle.caption);
      return { ...puzzle, clues, caption };
    }),
  };
}

/** `what` is the subject of the message. */
export function whyUnprintable(kind: TextKind, what: string, typed: string): WordLadderError | undefined {
  const text = kind === "word" ? typed : tidy(typed);
  if (text.length > LONGEST[kind]) {
    return new WordLadderError("too-large", `${what} has more than ${LONGEST[kind]} characters. Shorten it.`);
  }
  for (const character of text.replace(/[ -~]/g, "")) {
    const problem = problemWith(character);
    if (!problem) continue;
    const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
    const shown = INVISIBLE.test(character) ? code : `${quote(character)} (${code})`;
    return new WordLadderError("invalid-option", `${what} holds ${shown}, ${problem}`);
  }
  if (!/\p{M}{4}/u.test(text)) return undefined;
  return new WordLadderError("invalid-option", `${what} has over three accents on a letter. Remove some.`);
}

function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[ \t-\r\u0085\u2028\u2029]+/g, " ")
    .trim()
    .normalize("NFC");
}

function problemWith(character: string): string | undefined {
  const scripts = "Worksheets print Latin, Greek and Cyrillic: replace it or leave it out.";
  if (INVISIBLE.test(character)) return "which is invisible. Type the text again without it.";
  if (character === "\ufffd") return "the sign of a damaged letter. Type it again, and save as UTF-8.";
  if (RIGHT_TO_LEFT.test(character))
    return `from a right-to-left script, which would print wrongly. ${scripts}`;
  const code = character.codePointAt(0)!;
  if (!IN_FONTS.some(([first, last]) => first <= code && code <= last))
    return `which the font lacks. ${scripts}`;
  return SIMPLE.test(character) ? undefined : `from a script that may print wrongly. ${scripts}`;
}
