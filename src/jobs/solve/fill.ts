// "What goes in the blanks?"

import { WordLadderError } from "../../core/errors.js";
import { type Contradiction, contradictionIn, fillSlots } from "../../core/search/fill.js";
import { neighbors } from "../../core/search/solve.js";
import { type IllegalMove, illegalMove } from "../../core/words/illegal-move.js";
import { storeOf, type WordStore } from "../../core/words/lexicon.js";
import { stepBetween, withResizing } from "../../core/words/moves.js";
import type { CheckedRules } from "../../core/words/rules.js";
import { matcherOf, type Slot, slotsOf, textsOf } from "../../core/words/slots.js";
import { lengthOf } from "../../core/words/word.js";
import type { Vocabulary } from "../../languages/codes.js";
import type { Lengths } from "../../languages/language.js";
import { rarityOfRungs } from "../../puzzle/puzzle.js";
import { tiersOf, widenedTo } from "../words/widen-vocabulary.js";
import { searchShortWordsFirst, stepsOf } from "../words/word-lengths.js";
import type { WordSource } from "../words/word-source.js";
import { misspellings } from "./advice.js";
import { peek } from "./peek.js";
import type { Findings } from "./solve.js";

/** Why nothing fits some rungs. */
export type NoFill =
  | Contradiction
  | { cause: "illegal-move"; move: IllegalMove }
  | { cause: "no-match"; pattern: string }
  | { cause: "few-neighbours"; word: string; neighbors: string[] }
  | { cause: "no-way" };

export type Filled = Findings &
  (
    | {
        found: true;
        ladders: Iterable<string[]>;
        steps: number;
        vocabulary: Vocabulary | undefined;
        store: WordStore;
      }
    | { found: false; why: NoFill }
  );

/** The ladders are lazy. The vocabulary widens as it does for a solve. */
export async function fillRungs(
  source: WordSource,
  rungs: readonly string[],
  rules: CheckedRules,
): Promise<Filled> {
  const slots = slotsOf(rungs);
  const misspelt = await misspellings(source, textsOf(slots, "word"));
  const why = contradictionIn(slots, rules) ?? illegalStepIn(slots, rules);
  if (why) {
    const moves = withResizing(rules.moves);
    const resized =
      why.cause === "different-lengths" ? await fillRungs(source, rungs, { ...rules, moves }) : undefined;
    return {
      found: false,
      why,
      misspelt,
      advice: resized?.found ? { try: "moves", moves } : undefined,
    };
  }

  let searched: Searched | undefined;
  let gaveUp = false;
  const tiers = tiersOf(source);
  for (const tier of tiers) {
    const { vocabulary, load } = tier;
    try {
      searched = await search(source, slots, rules, async (lengths) => storeOf(await load(lengths)));
    } catch (error) {
      // A search that gives up is usually at a dead end, from which more words may lead out.
      if (!(error instanceof WordLadderError) || tier === tiers.at(-1)) throw error;
      gaveUp = true;
      continue;
    }
    const { ladders, steps, store } = searched;
    if (ladders)
      return {
        found: true,
        ladders,
        steps,
        vocabulary,
        store,
        misspelt,
        widenedTo: widenedTo(source, vocabulary),
        gaveUp,
      };
  }
  const failed = { found: false, why: whyNone(searched!.store, slots, rules), misspelt } as const;
  if (source.vocabulary === undefined || source.vocabulary === "all") return failed;
  const { steps } = await search(source, slots, rules, async (lengths) =>
    storeOf(await source.shown(lengths, "all")),
  );
  return steps === Infinity
    ? failed
    : { ...failed, advice: { try: "rarer-words", vocabulary: "all", steps, shorter: false, instead: true } };
}

/** The first so many that fit are compared. */
const MOST_FITTING = 500;

/** Most familiar first, and whether more fit than were compared. */
export function mostFamiliar({ ladders: all, store }: Filled & { found: true }): {
  ladders: string[][];
  more: boolean;
} {
  const ladders: string[][] = [];
  for (const ladder of all) if (ladders.push(ladder) > MOST_FITTING) break;
  const more = ladders.splice(MOST_FITTING).length > 0;
  return { ladders: ladders.sort((a, b) => rarityOfRungs(store, a) - rarityOfRungs(store, b)), more };
}

interface Searched {
  store: WordStore;
  steps: number;
  ladders: Iterable<string[]> | undefined;
}

function search(
  source: WordSource,
  slots: readonly Slot[],
  rules: CheckedRules,
  load: (lengths: Lengths) => Promise<WordStore>,
): Promise<Searched> {
  async function within(lengths: Lengths): Promise<Searched> {
    const store = await load(lengths);
    const peeked = peek(fillSlots(store, slots, rules));
    return { store, steps: stepsOf(peeked?.first), ladders: peeked?.all };
  }
  const texts = textsOf(slots, "word", "pattern");
  // With no gap, every word has the length of its slot.
  if (texts.length === slots.length) return within([...new Set(texts.map(lengthOf))]);
  return searchShortWordsFirst(
    source,
    { ...rules, from: texts[0]!, to: texts.at(-1)! },
    within,
    ({ steps }) => steps,
  );
}

function illegalStepIn(slots: readonly Slot[], { moves }: CheckedRules): NoFill | undefined {
  for (const [i, { kind, text }] of slots.slice(1).entries()) {
    const previous = slots[i]!;
    if (kind === "word" && previous.kind === "word" && !stepBetween(previous.text, text, moves)) {
      return { cause: "illegal-move", move: illegalMove(previous.text, text, moves) };
    }
  }
  return undefined;
}

function whyNone(store: WordStore, slots: readonly Slot[], rules: CheckedRules): NoFill {
  const pattern = textsOf(slots, "pattern").find(
    (text) => !store.ofLength(lengthOf(text)).words.some(matcherOf(text)),
  );
  if (pattern) return { cause: "no-match", pattern };
  const words = textsOf(slots, "word");
  for (const [i, { kind, text: word }] of slots.entries()) {
    if (kind !== "word") continue;
    const given = words.filter((other) => stepBetween(word, other, rules.moves));
    const beside = [...new Set([...neighbors(store, word, rules), ...given])];
    const needed = Number(i > 0) + Number(i < slots.length - 1);
    if (beside.length < needed) return { cause: "few-neighbours", word, neighbors: beside };
  }
  return { cause: "no-way" };
}
