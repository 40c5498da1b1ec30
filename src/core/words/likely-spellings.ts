import { type Lexicon, storeOf } from "./lexicon.js";
import { type Move, stepBetween } from "./moves.js";
import { lengthOf } from "./word.js";

const TYPING_SLIPS: readonly Move[] = ["change", "swap", "add-remove"];

/** Up to four words that are one slip of the fingers from this one, most familiar first. */
export function likelySpellings(lexicon: Lexicon, word: string): string[] {
  const store = storeOf(lexicon);
  const length = lengthOf(word);
  return [length, length + 1, length - 1]
    .map((near) => store.ofLength(near))
    .flatMap((sorted) =>
      sorted
        .indexesResembling(word)
        .map((index) => ({ word: sorted.words[index]!, frequency: sorted.frequencyAt(index) })),
    )
    .filter((entry) => stepBetween(word, entry.word, TYPING_SLIPS))
    .sort((a, b) => b.frequency - a.frequency)
    .slice(0, 4)
    .map((entry) => entry.word);
}
