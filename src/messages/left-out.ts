// Why one of a maker's words is in no chain.

import { printable } from "../core/text.js";
import type { LeftOut } from "../jobs/make/deal-chains.js";
import type { NameControl } from "./controls.js";

export function describeLeftOut(
  { word, reason, moves, vocabulary, lesson }: LeftOut,
  control: NameControl,
): string {
  const remedies = [
    moves && control("moves", ...moves),
    vocabulary && control("vocabulary", vocabulary),
  ].filter(Boolean);
  const suggestion = remedies.length > 0 ? ` Try ${remedies.join(" ")}.` : "";
  const remedy = lesson ? ` Only the words of ${control(lesson)} count here.` : suggestion;
  const why: Record<LeftOut["reason"], string> = {
    "no-neighbours": `no word is one move from it.${remedy}`,
    "one-neighbour": `only one word is one move from it, and a rung needs one above and one below.${remedy}`,
    length: `the ends have another length. Try ${control("moves", "change", "add-remove")}.`,
    "out-of-reach": `no chain from the given end reaches it. Try more ${control("moves")}, or another end.`,
    "no-chain": `no such chain passes through it. Try other ${control("steps")} or more ${control("moves")}.${remedy}`,
    "no-room": `the chains are full. Raise ${control("count")}, or leave it out.`,
  };
  return printable(`Could not place ${word}: ${why[reason]}`);
}
