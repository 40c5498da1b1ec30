// What someone knows of a ladder: a row of words, patterns and gaps.

import { WordLadderError } from "../errors.js";
import { quote } from "../text.js";
import { lettersOf, toWords } from "./word.js";

export const GAP = "...";
export const MAX_SLOTS = 200;

/** A pattern holds `_` or `?` for any one letter. A gap stands for any number of words, or none. */
export interface Slot {
  kind: "word" | "pattern" | "gap";
  text: string;
}

const isBlank = (letter: string): boolean => letter === "_" || letter === "?";

export function isPattern(rung: string): boolean {
  return lettersOf(rung).some(isBlank);
}

/** A gap at either end is dropped, since the fewest steps leave it empty. So is one beside another. */
export function slotsOf(rungs: readonly string[]): Slot[] {
  const texts = toWords(rungs, "the rungs", '["cold", "c_r_", "...", "warm"]');
  if (texts.length > MAX_SLOTS) {
    throw new WordLadderError("too-large", `That is ${texts.length} rungs. Give at most ${MAX_SLOTS}.`);
  }
  const slots: Slot[] = [];
  let afterGap = false;
  for (const text of texts) {
    // A phone turns three dots into one character.
    const isGap = text === GAP || text === "…";
    if (!isGap && afterGap && slots.length > 0) slots.push({ kind: "gap", text: GAP });
    if (!isGap) slots.push({ kind: isPattern(text) ? "pattern" : "word", text });
    afterGap = isGap;
  }
  if (slots.length > 0) return slots;
  throw new WordLadderError(
    "invalid-list",
    "A gap needs a word or a pattern on each side, as in cold ... warm.",
  );
}

/** The rungs in what someone typed, who may leave out the spaces around a gap. */
export function typedRungs(words: readonly string[]): string[] {
  const dotted = words.find((word) => /[.*]/.test(word.replaceAll(GAP, "")));
  if (dotted === undefined) return words.flatMap((word) => word.split(/(\.\.\.|…)/)).filter(Boolean);
  throw new WordLadderError(
    "invalid-word",
    `${quote(dotted)} is no rung. Write _ for each unknown letter, and three dots for any number of words.`,
  );
}

export function textsOf(slots: readonly Slot[], ...kinds: Slot["kind"][]): string[] {
  return slots.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
}

/**
 * The slots of those ladders that start with these words, and go on after them. A word beside a gap may fill
 * the next slot or not, so there may be several sets: first those in which the words have filled the most.
 */
export function startingWith(slots: readonly Slot[], words: readonly string[]): Slot[][] {
  const fits = (at: number, word: string): boolean =>
    at < slots.length - 1 && matcherOf(slots[at]!.text)(word);
  let places = [0];
  for (const word of words) {
    const next = places.flatMap((at) => {
      if (slots[at]!.kind === "gap") return fits(at + 1, word) ? [at + 2, at] : [at];
      return fits(at, word) ? [at + 1] : [];
    });
    places = [...new Set(next)].sort((a, b) => b - a);
  }
  return places.map((at) => [...words.map((text): Slot => ({ kind: "word", text })), ...slots.slice(at)]);
}

export function matcherOf(pattern: string): (word: string) => boolean {
  const wanted = lettersOf(pattern);
  return (word) => {
    const letters = lettersOf(word);
    return (
      letters.length === wanted.length &&
      wanted.every((letter, i) => isBlank(letter) || letter === letters[i])
    );
  };
}
