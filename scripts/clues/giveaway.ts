// Finds the words of a clue that would give its answer away.

import { baseForms } from "../english/grammar.js";

/** These begin or end many words by chance: "the" is no part of "theory". */
const GRAMMAR_WORDS = new Set([
  "the",
  "and",
  "for",
  "not",
  "are",
  "was",
  "has",
  "its",
  "any",
  "with",
  "that",
]);
/** Words that start alike for this long are nearly always kin: decide, decision. */
const SHARED_START = 4;

const knownRoots = new Map<string, string[]>();

/** A word and what it inflects, each without a last e or y, which endings change: happy, happiness. */
function rootsOf(word: string): string[] {
  let roots = knownRoots.get(word);
  if (!roots) {
    roots = [...new Set([word, ...baseForms(word)].map(withoutLastVowel))];
    knownRoots.set(word, roots);
  }
  return roots;
}

function withoutLastVowel(word: string): string {
  return word.length > 3 && (word.endsWith("e") || word.endsWith("y")) ? word.slice(0, -1) : word;
}

/**
 * Whether `other` holds the answer, inflects it, starts like it or is a part of it.
 * `forms` is the answer and its base forms. Blanking an innocent word costs little, so this errs that way.
 */
export function givesAway(other: string, forms: readonly string[]): boolean {
  const roots = rootsOf(other);
  return forms.some((form) => {
    if (form.length < 3) return roots.includes(form);
    if (other.includes(form) || roots.includes(withoutLastVowel(form))) return true;
    if (other.length < 3 || GRAMMAR_WORDS.has(other)) return false;
    if (other.length >= SHARED_START && form.startsWith(other.slice(0, SHARED_START))) return true;
    if (form.endsWith(other)) return true;
    return roots.some((root) =>
      root.length > 3 ? form.includes(root) : root.length === 3 && form.startsWith(root),
    );
  });
}
