// Why there is no ladder, in words.

import { type Lexicon, storeOf } from "./lexicon.js";
import { type Move, stepBetween } from "./moves.js";
import type { CheckedRules } from "./options.js";
import { createQuery } from "./query.js";
import { plural, printable, series } from "./text.js";
import { lengthOf } from "./word.js";

const TYPING_SLIPS: readonly Move[] = ["change", "swap", "add-remove"];

/** Up to four words that are one slip of the fingers from this one, most familiar first. */
function likelySpellings(lexicon: Lexicon, word: string): string[] {
  const store = storeOf(lexicon);
  const length = lengthOf(word);
  return [length, length + 1, length - 1]
    .map((near) => store.shelf(near))
    .flatMap((shelf) =>
      shelf
        .indexesResembling(word)
        .map((index) => ({ word: shelf.words[index]!, frequency: shelf.frequencyAt(index) })),
    )
    .filter((entry) => stepBetween(word, entry.word, TYPING_SLIPS))
    .sort((a, b) => b.frequency - a.frequency)
    .slice(0, 4)
    .map((entry) => entry.word);
}

export function explainUnlisted(lexicon: Lexicon, word: string): string {
  const spellings = likelySpellings(lexicon, word);
  const guess = spellings.length > 0 ? ` Did you mean ${series(spellings, "or")}?` : "";
  return printable(`"${word}" is not in the word list.${guess}`);
}

export function explainNoLadder(lexicon: Lexicon, from: string, to: string, rules: CheckedRules): string {
  const query = createQuery(lexicon, from, to, rules);
  const { forward } = query.graph.scratch;
  const [fromReach, toReach] = [query.firsts, query.lasts].map((seeds) => {
    forward.start(seeds, query.blocked).spreadTo(Infinity);
    return forward.reached;
  }) as [number, number];
  const stuck = [from, to].filter((_, end) => [fromReach, toReach][end] === 0);

  let cause = `${from} leads to ${plural(fromReach, "word")} and ${to} to ${plural(toReach, "word")}, with none in common`;
  if (query.differentLengths) {
    const moving = rules.moves.join() === "change" ? "changing a letter" : "changing or moving letters";
    cause = `${moving} never changes a word's length`;
  } else if (stuck.length > 0) {
    const allowed = rules.avoid.length > 0 ? " that are not avoided" : "";
    cause = `${series(stuck, "and")} ${stuck.length === 1 ? "has" : "have"} no neighbours${allowed}`;
  }
  return printable(`No ladder from ${from} to ${to}: ${cause}.`);
}
