import fc from "fast-check";
import { createLexicon } from "../../src/index.js";
import { SEEDED } from "./arbitraries.js";
import { normal, Reference } from "./reference.js";

/** Runs `check` on seeded worlds, each with its lexicon, its reference, and its ends as `a` and `b`. */
export function holds(worlds, check, numRuns) {
  const property = fc.property(worlds, (world) => {
    const reference = new Reference(world.entries, world.rules);
    check({
      ...world,
      reference,
      lexicon: createLexicon(world.entries),
      a: normal(world.from),
      b: normal(world.to),
    });
  });
  fc.assert(property, { ...SEEDED, numRuns });
}

export function take(iterable, count) {
  const taken = [];
  for (const item of iterable) if (taken.push(item) === count) break;
  return taken;
}
