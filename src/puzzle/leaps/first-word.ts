// A ladder's first word is printed, so it must not spell out an answer.

import { runBetween } from "../../core/words/leaps.js";
import { missingLetters } from "../../core/words/moves.js";
import type { LeapWord, LeapWords } from "./leap-words.js";
import { isVowel } from "./word-parts.js";

const COST = {
  /** It holds an answer, which has only to be copied: tonight, night. */
  holdsAnswer: 4,
  /** It is often the answer's past or another spelling of it, and only a small list has nothing better. */
  respelt: 30,
  /** It may be a form that no suffix shows: made, make. */
  sameStart: 1.5,
};

/** Infinity if it is another form of the first answer, or of any of the maker's words. */
export function startCost(words: LeapWords, ladder: readonly LeapWord[], own: readonly LeapWord[]): number {
  const [first, answer] = ladder as [LeapWord, LeapWord];
  const isForm = ({ word }: LeapWord): boolean => words.parts.areForms(first.word, word);
  if (isForm(answer) || own.some(isForm)) return Infinity;
  const holds = ({ word }: LeapWord): boolean => word.length > 2 && first.word.includes(word);
  return (
    (holds(answer) || own.some(holds) ? COST.holdsAnswer : 0) +
    (mayBeRespelt(first, answer) ? COST.respelt : 0) +
    (first.letters[0] === answer.letters[0] ? COST.sameStart : 0)
  );
}

/** They differ only in the vowels inside them (came, come; color, colour), or in order (centre, center). */
export function mayBeRespelt(a: Pick<LeapWord, "letters">, b: Pick<LeapWord, "letters">): boolean {
  const { start, removed, added } = runBetween(a.letters, b.letters);
  const [gone, come] = [a.letters.slice(start, start + removed), b.letters.slice(start, start + added)];
  const inside = start > 0 && start + removed < a.letters.length;
  return (
    (inside && [...gone, ...come].every(isVowel)) || (removed === added && missingLetters(gone, come) === 0)
  );
}
