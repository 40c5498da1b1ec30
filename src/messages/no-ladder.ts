// Why there is no ladder, in words.

import type { CheckedRules } from "../core/options.js";
import { scratchOf } from "../core/search/breadth-first.js";
import { placeEnds } from "../core/search/ends.js";
import { plural, printable, series } from "../core/text.js";
import { type Lexicon, storeOf } from "../core/words/lexicon.js";
import { type Move, stepBetween } from "../core/words/moves.js";
import { lengthOf } from "../core/words/word.js";

const TYPING_SLIPS: readonly Move[] = ["change", "swap", "add-remove"];

/** Up to four words that are one slip of the fingers from this one, most familiar first. */
function likelySpellings(lexicon: Lexicon, word: string): string[] {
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

export function explainUnlisted(lexicon: Lexicon, word: string): string {
  const spellings = likelySpellings(lexicon, word);
  const guess = spellings.length > 0 ? ` Did you mean ${series(spellings, "or")}?` : "";
  return printable(`"${word}" is not in the word list.${guess}`);
}

export function explainNoLadder(lexicon: Lexicon, from: string, to: string, rules: CheckedRules): string {
  const query = placeEnds(lexicon, from, to, rules);
  const { forward } = scratchOf(query.graph);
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
