// The ladders that a command is given: typed after it, or on standard input.

import { typedLadders } from "../../core/words/typed-ladders.js";
import { fileAt, textOf } from "../files/read-file.js";
import { type Args, badInput } from "./command.js";

export const readsInput = (args: Args): boolean => args.typed.join(" ") === "-";

/** The rungs of each, in the letters of the chosen language. `wants` is what the command takes. */
export async function laddersGiven(args: Args, wants: string): Promise<string[][]> {
  args.expectWords(1, Infinity, wants);
  const ladders = readsInput(args)
    ? typedLadders(await textOf(fileAt("-"))).map(({ rungs }) => rungs)
    : typedAfter(args);
  if (ladders.length === 0) throw badInput(`There is no word in that. Give ${wants}.`);
  return ladders.map((rungs) => rungs.map((rung) => args.inLetters(rung)));
}

/** A shell splits a line where it likes, so the arguments are one ladder unless they hold line ends. */
function typedAfter({ typed }: Args): string[][] {
  // A dash between two words divides them.
  if (typed[0] === "-" || typed.at(-1) === "-")
    throw badInput("- reads a whole ladder from standard input. Give it alone, or give only words.");
  const ladders = typedLadders(typed.join("\n")).map(({ rungs }) => rungs);
  return ladders.length === 0 || typed.some((text) => text.trim().includes("\n"))
    ? ladders
    : [ladders.flat()];
}
