// Grows one good chain by beam search: at each step, only the cheapest few ladders go on.

import type { WordId } from "../../core/graph/word-graph.js";
import { hasOneOrder } from "../one-order.js";
import type { ChainWords } from "./chain-words.js";

/** The chain to grow. */
export interface Plan {
  starts: readonly WordId[];
  steps: number;
  /** Whether it may hold a word that the batch has used. */
  reuse: boolean;
  /** A flaw rules a step out, rather than making it dear. */
  flawless?: boolean;
  /** Its last word, and every word's steps from there. Without one, it ends on any word that `mayEnd`. */
  target?: { id: WordId; distances: Uint8Array };
  mayEnd(id: WordId): boolean;
  /** Words to place, each with every word's steps from it. At least one must be a rung, or the target. */
  wanted?: ReadonlyMap<WordId, Uint8Array>;
}

export interface Candidate {
  ladder: WordId[];
  cost: number;
  /** Its words that are wanted, and its rungs that are of the focus. */
  placed: number;
  focused: number;
}

/** A beam this wide makes a good chain. A wide one holds every ladder of a small or tight graph. */
export const NARROW = 32;
export const WIDE = 600;
/** Neighbours looked at without finding a chain, after which a search is given up or narrowed. */
export const PATIENCE = 3e6;
/** In a dense list, only a word's cheapest neighbours are weighed in full. */
const MOST_NEIGHBORS = 60;
/** What a wanted word is worth, and each step nearer to the next. */
const PLACED = 40;
const NEARER = 5;

export function growChain(words: ChainWords, plan: Plan, width: number): Candidate | undefined {
  const { steps, target, wanted } = plan;
  const { graph, dealt, wishes } = words;
  const oneOrder = wishes.sheet?.oneOrder;
  const endsOnWanted = target !== undefined && wanted?.has(target.id) === true;
  const leastFocused = Math.ceil((steps - 1) / 2);

  /** How promising a ladder is, lower being better; Infinity if it can place no wanted word. */
  function scoreOf({ ladder, cost, placed }: Candidate): number {
    if (!wanted) return cost;
    const room = Math.max(0, steps - ladder.length);
    if (wishes.together && wanted.size - placed > room + Number(endsOnWanted)) return Infinity;
    let nearest = room + 1;
    for (const [id, distances] of wanted) {
      if (distances[ladder.at(-1)!]! < nearest && !ladder.includes(id)) nearest = distances[ladder.at(-1)!]!;
    }
    return placed === 0 && nearest > room && !endsOnWanted
      ? Infinity
      : cost - PLACED * placed + NEARER * nearest;
  }

  function choices({ ladder }: Candidate): WordId[] {
    const left = steps - ladder.length;
    const neighbors = words.neighbors(ladder.at(-1)!);
    words.work += neighbors.size;
    if (target && left === 0) return neighbors.has(target.id) ? [target.id] : [];
    const open = [...neighbors].filter(
      (id) =>
        !words.avoided[id] &&
        (words.uses[id] === 0 || (plan.reuse && (left === 0 || dealt.fits(graph.words[id]!, "rung")))) &&
        !ladder.includes(id) &&
        (words.toEndLength?.[id] ?? 0) <= left &&
        (target ? id !== target.id && target.distances[id]! <= left : left > 0 || plan.mayEnd(id)),
    );
    if (open.length <= MOST_NEIGHBORS) return open;
    const costs = new Map(open.map((id) => [id, wanted?.has(id) ? -1 : words.wordCost(id, left === 0)]));
    return open.sort((a, b) => costs.get(a)! - costs.get(b)!).slice(0, MOST_NEIGHBORS);
  }

  /** Whether a new rung rules out every chain that starts so. */
  function spoils(part: readonly WordId[], shortcuts: number): boolean {
    const rung = graph.words[part.at(-1)!]!;
    if (dealt.discreet && !part.slice(1, -1).every((id) => dealt.agree(graph.words[id]!, rung))) return true;
    // A part that has two orders has them in any chain, and only a shortcut can give it a second.
    return (
      oneOrder !== undefined &&
      shortcuts > 0 &&
      !hasOneOrder(words.spell(part), words.moves, true, wishes.links)
    );
  }

  function isFit(grown: readonly WordId[]): boolean {
    const ladder = words.spell(grown);
    if (!dealt.admits(ladder)) return false;
    if (dealt.discreet && !target && dealt.hasPair(ladder[0]!, ladder.at(-1)!)) return false;
    return !oneOrder || hasOneOrder(ladder, words.moves, oneOrder.lastShown && !endsOnWanted, wishes.links);
  }

  function extend({ ladder, cost, placed, focused }: Candidate, id: WordId): Candidate | undefined {
    const left = steps - ladder.length;
    const isRung = left > 0;
    const nowFocused = focused + (isRung ? words.focus[id]! : 0);
    if (nowFocused + Math.max(0, left - 1) < leastFocused) return undefined;
    if (!isRung && 2 * (focused + words.focus[id]! + words.focus[ladder[0]!]!) <= steps) return undefined;
    // The shortcuts to a fixed target are counted as they arise, while other ways are still open.
    let shortcuts = target && left > 1 && words.neighbors(target.id).has(id) ? 1 : 0;
    const earlier = ladder.slice(0, id === target?.id ? 1 : -1);
    for (const other of earlier) if (words.neighbors(other).has(id)) shortcuts++;
    const flaw = words.flawOf(ladder, id);
    if (flaw && plan.flawless) return undefined;
    const longer = [...ladder, id];
    const opens = words.backwards ? !isRung : ladder.length === 1;
    if (opens && words.startsOnAnswer([ladder.at(-1)!, id])) return undefined;
    if (wishes.sheet && (isRung ? spoils(longer, shortcuts) : !isFit(longer))) return undefined;
    return {
      ladder: longer,
      cost: cost + words.wordCost(id, !isRung) + words.stepCost(ladder, id, flaw, shortcuts),
      placed: placed + (wanted?.has(id) ? 1 : 0),
      focused: nowFocused,
    };
  }

  /** Only a few may end on the same word, lest they all run into the same dead end. */
  function best(candidates: Candidate[]): Candidate[] {
    const scored = candidates
      .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
      .filter(({ score }) => score < Infinity);
    const endingOn = new Map<WordId, number>();
    const kept: Candidate[] = [];
    for (const { candidate } of scored.sort((a, b) => a.score - b.score)) {
      const others = endingOn.get(candidate.ladder.at(-1)!) ?? 0;
      endingOn.set(candidate.ladder.at(-1)!, others + 1);
      if (others < width / 10) kept.push(candidate);
      if (kept.length === width) break;
    }
    return kept;
  }

  let beam = best(
    plan.starts.map((id) => ({ ladder: [id], cost: words.wordCost(id, true), placed: 0, focused: 0 })),
  );
  for (let step = 0; step < steps && beam.length > 0; step++) {
    beam = best(beam.flatMap((candidate) => choices(candidate).flatMap((id) => extend(candidate, id) ?? [])));
  }
  return beam[0];
}
