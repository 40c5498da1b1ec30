// Puts a maker's words on a few ladders with leaps. Each word begins as a ladder of its own. The two with the
// cheapest bridge are joined, until no bridge is worth its fillers, and then each ladder gets a first word.
// That is done many times with a little chance in the costs, and the cheapest outcome is kept.

import type { CheckedChainOptions, Unplaced } from "../chains/options.js";
import type { Placing } from "../chains/place-words.js";
import type { Wishes } from "../chains/wishes.js";
import type { Dealt } from "../dealt.js";
import { FEWEST_STEPS } from "../generate-options.js";
import { hasOneOrder } from "../one-order.js";
import { seededNoise } from "../random.js";
import { type Bridge, findBridges } from "./bridges.js";
import { startCost } from "./first-word.js";
import type { LeapWord, LeapWords } from "./leap-words.js";

const COST = {
  /** No bridge that costs more is built, unless the ladders are to be few. */
  ladder: 22,
  page: 10,
  unplaced: 100,
  chance: 2.5,
  /** Each filler that the sheet has already. */
  repeat: 6,
};
const USUAL_MOST_STEPS = 11;
const CROWDED_MOST_STEPS = 18;
const STEPS_FOR_A_WORD = 3;
/** Of either paper, in the usual boxes. */
const ROWS_ON_PAGE = 18;
/** Trials times words, so that a week gets many trials and a year's list two. */
const WORK = 1000;
const MOST_TRIALS = 16;
/** The words tried above a ladder, and above each of those. */
const STARTS = 40;
const ONWARD = 6;

/** A ladder's words, and what its steps and fillers cost. */
type Piece = Bridge;

/** The ladders count as dealt. If they are too many, those with the most of the maker's words are kept. */
export function joinWords(
  words: LeapWords,
  options: CheckedChainOptions,
  wishes: Wishes,
  dealt: Dealt,
): Placing {
  const { together, sheet, onProgress } = wishes;
  const own = options.include.map((word) => words.byWord.get(word)!);
  const { steps, stepsAsked } = options;
  const least = stepsAsked ? steps[0]! : FEWEST_STEPS;
  const count = together ? 1 : (wishes.count ?? Infinity);
  // Ladders that may be too few grow longer, and take dearer bridges.
  const crowded = own.length * STEPS_FOR_A_WORD > count * USUAL_MOST_STEPS;
  const most = stepsAsked ? steps.at(-1)! : crowded ? CROWDED_MOST_STEPS : USUAL_MOST_STEPS;
  const dearest = crowded || together ? 2 * COST.ladder : COST.ladder;
  const bridges = findBridges(words, own, dearest, (done) => onProgress?.(done / own.length));
  const spell = (ladder: readonly LeapWord[]): string[] => ladder.map(({ word }) => word);
  const repeats = (ladder: readonly LeapWord[]): number =>
    COST.repeat * ladder.filter(({ word, own }) => !own && dealt.words.has(word)).length;

  function trial(round: number): Piece[] {
    const noise = seededNoise(options.seed, round);
    const used = new Set<LeapWord>();
    const isFree = (word: LeapWord): boolean => !word.own && !used.has(word);
    const mayFill = (word: LeapWord): boolean => isFree(word) && dealt.fits(word.word, "rung");
    const agree = (some: readonly LeapWord[], others: readonly LeapWord[]): boolean =>
      some.every((a) => others.every((b) => a === b || dealt.agree(a.word, b.word)));
    const inOneOrder = (ladder: readonly LeapWord[]): boolean =>
      !sheet?.oneOrder || hasOneOrder(spell(ladder), options.moves, false);

    function joined(): Piece[] {
      const pieceAt = new Map(own.map((word) => [word, { words: [word], cost: 0 }]));
      const ranked = bridges
        .map((bridge, i) => ({ bridge, rank: bridge.cost + repeats(bridge.words) + COST.chance * noise(i) }))
        .sort((a, b) => a.rank - b.rank);
      for (const { bridge } of ranked) {
        const [from, to] = [bridge.words[0]!, bridge.words.at(-1)!];
        const [upper, lower] = [pieceAt.get(from), pieceAt.get(to)];
        if (!upper || !lower || upper === lower) continue;
        const fillers = bridge.words.slice(1, -1);
        const ladder = [...endingOn(upper, from), ...fillers, ...endingOn(lower, to).reverse()];
        if (ladder.length > most || !fillers.every(mayFill)) continue;
        if (!agree(ladder, ladder) || !(inOneOrder(ladder) || inOneOrder([...ladder].reverse()))) continue;
        for (const word of fillers) used.add(word);
        pieceAt.delete(from);
        pieceAt.delete(to);
        const piece = { words: ladder, cost: upper.cost + bridge.cost + lower.cost };
        pieceAt.set(ladder[0]!, piece).set(ladder.at(-1)!, piece);
      }
      return [...new Set(pieceAt.values())];
    }

    /** The ways to put one more word on top. */
    function above({ words: below, cost }: Piece): Piece[] {
      const best = words.from(below[0]!).slice(0, STARTS + used.size + own.length);
      const free = best.filter(({ to }) => isFree(to) && !below.includes(to));
      return free.slice(0, STARTS).map(({ to, cost: step }) => ({
        words: [to, ...below],
        cost: cost + step + to.cost + repeats([to]) + COST.chance * noise(-1 - to.id),
      }));
    }

    /** With a first word, and with fillers under that if it is too short or can start on none. */
    function started(piece: Piece): Piece | undefined {
      let beam = [piece, { ...piece, words: [...piece.words].reverse() }];
      while (beam.length > 0 && beam[0]!.words.length <= most) {
        const taller = beam.flatMap(above);
        const whole = taller
          .filter(({ words: ladder }) => ladder.length > least)
          .map(({ words: ladder, cost }) => ({ words: ladder, cost: cost + startCost(words, ladder, own) }))
          .sort(byCost)
          .find(({ words: ladder, cost }) => cost < Infinity && isFit(ladder));
        if (whole) return whole;
        const goesOn = ({ words: [top, ...below] }: Piece): boolean => mayFill(top!) && agree([top!], below);
        beam = taller.sort(byCost).filter(goesOn).slice(0, ONWARD);
      }
      return undefined;
    }

    const isFit = (ladder: readonly LeapWord[]): boolean => dealt.admits(spell(ladder)) && inOneOrder(ladder);

    return joined().flatMap((piece) => {
      // A small list may have no two words to stand above it, but one for each side.
      const ladder = started(piece) ?? above(piece).slice(0, ONWARD).map(started).find(Boolean);
      for (const word of ladder?.words ?? []) used.add(word);
      return ladder ?? [];
    });
  }

  const ownIn = ({ words: ladder }: Piece): number => ladder.filter((word) => word.own).length;
  const costOf = (ladders: Piece[]): number =>
    ladders.reduce(
      (sum, ladder) => sum + ladder.cost + dearest - COST.unplaced * ownIn(ladder),
      COST.page * paged(ladders.map(({ words }) => words)).length,
    );
  const fullestFirst = (ladders: Piece[]): Piece[] => [...ladders].sort((a, b) => ownIn(b) - ownIn(a));
  const placedBy = (ladders: Piece[]): number =>
    fullestFirst(ladders)
      .slice(0, count)
      .reduce((sum, ladder) => sum + ownIn(ladder), 0);
  const placeable = own.filter((word) => words.from(word).length > 0).length;
  const trials = Math.min(MOST_TRIALS, Math.ceil(WORK / own.length));
  let best: Piece[] = [];
  for (const _ of dealt.rounds()) {
    const [cheapest] = Array.from({ length: trials }, (_, i) => trial(i)).sort(
      (a, b) => costOf(a) - costOf(b),
    );
    // A later round allows giveaways, which only one more placed word is worth.
    if (placedBy(cheapest!) > placedBy(best)) best = cheapest!;
    if (placedBy(best) === placeable) break;
  }
  const all = fullestFirst(best).map(({ words: ladder }) => spell(ladder));
  const ladders = paged(all.slice(0, count)).flat();
  for (const ladder of ladders) dealt.add([...ladder]);
  const [kept, joinable] = [new Set(ladders.flat()), new Set(all.flat())];
  const reasonFor = (word: LeapWord): Unplaced["reason"] =>
    joinable.has(word.word) ? "no-room" : words.from(word).length === 0 ? "no-neighbours" : "no-chain";
  const left = own.filter(({ word }) => !kept.has(word));
  return { ladders, unplaced: left.map((word) => ({ word: word.word, reason: reasonFor(word) })) };
}

/** The ladders in groups that each fit on a page, and as few of those as come easily. */
function paged<Ladder extends readonly unknown[]>(ladders: readonly Ladder[]): Ladder[][] {
  const pages: Ladder[][] = [];
  const rowsOn = (page: readonly Ladder[]): number =>
    page.reduce((rows, { length }) => rows + length + 0.5, 0);
  for (const ladder of [...ladders].sort((a, b) => b.length - a.length)) {
    const page = pages.find((others) => rowsOn([...others, ladder]) <= ROWS_ON_PAGE);
    if (page) page.push(ladder);
    else pages.push([ladder]);
  }
  return pages;
}

function endingOn({ words }: Piece, last: LeapWord): LeapWord[] {
  return words.at(-1) === last ? [...words] : [...words].reverse();
}

function byCost(a: Piece, b: Piece): number {
  return a.cost - b.cost;
}
