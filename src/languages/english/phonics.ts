import type { PhonicsSet } from "../language.js";
import { STAGES } from "./generated/phonics/index.js";

const VOWELS = ["short-a", "short-e", "short-i", "short-o", "short-u"];
const LATER = ["digraphs", "blends", "silent-e", "vowel-teams", "r-controlled"];

export function phonicsSets(): Map<string, PhonicsSet> {
  const wordsOf = (stages: readonly string[]): Set<string> =>
    new Set(stages.flatMap((stage) => STAGES[stage]!));
  const set = (own: string[], earlier: string[] = []): PhonicsSet => ({
    own: wordsOf(own),
    readable: wordsOf([...own, ...earlier]),
  });
  return new Map([
    ...VOWELS.map((name) => [name, set([name])] as const),
    ["cvc", set(VOWELS)],
    // Doubled letters (bell, egg) and qu are taught with the digraphs, but no lesson is about them.
    ...LATER.map((name, i) => [name, set([name], [...VOWELS, "doubles", ...LATER.slice(0, i)])] as const),
  ]);
}
