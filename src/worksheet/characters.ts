// Finds text that would not print as it was typed.

import { IN_FONTS } from "./generated/fonts.js";

const LONGEST = { title: 200, caption: 200, seed: 100, clue: 500, word: Infinity };

export type TextKind = keyof typeof LONGEST;

type BadCharacter = "invisible" | "damaged" | "right-to-left" | "not-in-font" | "complex-script";

export type Unprintable =
  { cause: "too-long"; most: number } | { cause: "accents" } | { cause: BadCharacter; character: string };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** Scripts that need no more than one glyph after another, with digits, signs and accents. */
const SIMPLE =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}\p{sc=Inherited}]/u;

export function whyUnprintable(kind: TextKind, typed: string): Unprintable | undefined {
  const text = kind === "word" ? typed : tidy(typed);
  if (text.length > LONGEST[kind]) return { cause: "too-long", most: LONGEST[kind] };
  for (const character of text.replace(/[ -~]/g, "")) {
    const cause = problemWith(character);
    if (cause) return { cause, character };
  }
  return /\p{M}{4}/u.test(text) ? { cause: "accents" } : undefined;
}

/** On one line, and rid of the invisible marks that pasting brings. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[ \t-\r\u0085\u2028\u2029]+/g, " ")
    .trim()
    .normalize("NFC");
}

function problemWith(character: string): BadCharacter | undefined {
  if (INVISIBLE.test(character)) return "invisible";
  if (character === "\ufffd") return "damaged";
  if (RIGHT_TO_LEFT.test(character)) return "right-to-left";
  if (!IN_FONTS.has(character)) return "not-in-font";
  return SIMPLE.test(character) ? undefined : "complex-script";
}
