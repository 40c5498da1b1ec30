// Why some rungs, or some words to put in order, make no ladder.

import { printable, series } from "../core/text.js";
import type { NoFill } from "../jobs/solve/fill.js";
import type { NoOrder } from "../jobs/solve/order.js";
import { describeIllegalMove } from "./moves.js";

export function describeNoFill(why: NoFill): string {
  return printable(
    why.cause === "no-match" ? `No word matches ${why.pattern}.` : `No ladder fits: ${causeOf(why)}`,
  );
}

function causeOf(why: Exclude<NoFill, { cause: "no-match" }>): string {
  switch (why.cause) {
    case "repeated":
      return `${why.word} is given twice, and no ladder repeats a word.`;
    case "avoided":
      return `${why.word} is both a rung and a word to avoid.`;
    case "different-lengths":
      return `${series(why.words, "and")} differ in length, and these moves never change a length.`;
    case "illegal-move":
      return describeIllegalMove(why.move);
    case "few-neighbours":
      return why.neighbors.length === 0
        ? `${why.word} has no neighbours.`
        : `the only neighbour of ${why.word} is ${why.neighbors[0]}, which cannot stand on both sides of it.`;
    case "no-way":
      return "every way between these rungs is broken, or uses a word twice.";
  }
}

export function describeNoOrder(why: NoOrder): string {
  return printable(`These words make no ladder: ${obstacleOf(why)}`);
}

function obstacleOf(why: NoOrder): string {
  switch (why.cause) {
    case "apart":
      return `no move joins ${series(
        why.groups.map((group) => `(${group.join(" ")})`),
        "and",
      )}.`;
    case "no-filling":
      return "no word that fits a blank joins them all. Check the others, or add a blank.";
    case "many-ends":
      return `${series(why.ends, "and")} have one neighbour each, and a ladder has only two ends.`;
    case "no-way":
      return "every order has a step that is not one move.";
  }
}
