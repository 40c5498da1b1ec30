// Random sequences of what a user does in Solve, on its real model, link and job.

import fc from "fast-check";
import { expect, test } from "vitest";
import { solveKnowing } from "../../src/jobs/solve/solve-knowing.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { readSolveLink, writeSolveLink } from "../../web/src/solve/solve-link.js";
import { advised, asking, avoiding, progressOf, revealingNext } from "../../web/src/solve/solve-model.js";
import { SEEDED } from "../support/arbitraries.js";
import { oneMove } from "../support/reference.js";

const english = new WordSource({ sensitive: false });

/** What is on the screen. The state goes through its link, as it does in the app. */
async function shown(state) {
  const link = readSolveLink(writeSolveLink(state).split("?")[1]);
  const solved = await solveKnowing(english.withVocabulary(link.vocabulary), link);
  const ladder = solved.solution.ladder ?? [];
  const progress = progressOf(link, ladder);
  return { link, solved, ladder, seen: link.hintsOnly ? ladder.slice(1, progress.shown + 1) : [] };
}

const opened = (query) => shown(readSolveLink(query));
const reveal = (now) => shown(revealingNext(now.link, now.ladder));

function holdsInOrder(ladder, rungs) {
  const wanted = rungs.filter((rung) => rung !== "...").map((rung) => rung.replaceAll("_", "\\w"));
  return new RegExp(` ${wanted.map((rung) => `${rung} `).join("(\\w+ )*")}`).test(ladder.join(" "));
}

const ENDS = [
  ["cold", "warm"],
  ["head", "tail"],
  ["lion", "pond"],
  ["cat", "dog"],
  ["cat", "cart"],
  ["cat", "yacht"],
];
const RUNGS = [
  "",
  "bold bolt",
  "____ ____ ward",
  "c___ ... w___",
  "____ ____ ____",
  "... ___t ...",
  "b___",
  "cot",
];
const ask = (changes) => fc.record({ kind: fc.constant("ask"), changes });
const step = fc.oneof(
  ask(fc.constantFrom(...ENDS).map(([from, to]) => ({ from, to, rungs: [] }))),
  {
    weight: 2,
    arbitrary: ask(fc.constantFrom(...RUNGS).map((text) => ({ rungs: text.split(" ").filter(Boolean) }))),
  },
  ask(fc.record({ hintsOnly: fc.constantFrom(true, true, false) })),
  ask(fc.record({ vocabulary: fc.constantFrom(undefined, "kids", "common") })),
  ask(fc.record({ moves: fc.constantFrom(["change"], ["change", "swap"]) })),
  {
    weight: 9,
    arbitrary: fc.record({
      kind: fc.constantFrom("reveal", "reveal", "reveal", "without", "without", "avoid", "advice", "advice"),
      pick: fc.nat(20),
    }),
  },
);

test("after any step the ladder ends at the target, holds the rungs and avoids what is avoided, and advice delivers", async () => {
  const met = { ladders: 0, rungs: 0, without: 0, advice: 0, adviceAfterHints: 0 };

  async function take(before, { kind, changes, pick }) {
    const { link, solved, ladder, seen } = before;
    if (kind === "ask") {
      const now = await shown(asking(link, changes));
      if (now.link.from !== link.from || now.link.to !== link.to)
        expect([now.link.avoid, now.seen]).toEqual([[], []]);
      const unhinted = await shown({ ...now.link, revealed: [] });
      const isNew = changes.rungs && `${changes.rungs}` !== `${link.rungs}`;
      if (isNew && (!link.hintsOnly || unhinted.ladder.length === changes.rungs.length + 2))
        expect(now.ladder.length).toBe(unhinted.ladder.length);
      return now;
    }
    if (kind === "advice" && solved.advice) {
      const now = await shown(advised(link, solved.advice));
      expect([now.solved.solution.found, now.solved.solution.steps]).toEqual([
        true,
        solved.advice.steps ?? expect.any(Number),
      ]);
      if (ladder.length > 0) expect(now.seen).toEqual(seen);
      met[seen.length > 0 ? "adviceAfterHints" : "advice"]++;
      return now;
    }
    if (kind === "reveal" && link.hintsOnly && ladder.length > 0) {
      const now = await reveal(before);
      expect(now.seen).toEqual(ladder.slice(1, Math.max(now.seen.length, seen.length) + 1));
      return now;
    }
    const word = kind === "without" ? seen.at(-1) : ladder.slice(1, -1)[pick % 3];
    if (!word || kind === "advice" || kind === "reveal") return before;
    met.without += kind === "without";
    return shown(avoiding(link, solved, word));
  }

  const steps = fc.noBias(fc.array(step, { minLength: 8, maxLength: 14 }));
  const property = fc.asyncProperty(fc.constantFrom(...ENDS.slice(0, 3)), steps, async ([from, to], all) => {
    let now = await opened(`from=${from}&to=${to}&hints=1`);
    for (const next of all) {
      now = await take(now, next);
      const { link, ladder } = now;
      if (ladder.length === 0) continue;
      expect([ladder[0], ladder.at(-1), new Set(ladder).size]).toEqual([link.from, link.to, ladder.length]);
      expect(ladder.slice(1).filter((word, i) => !oneMove(ladder[i], word, link.moves))).toEqual([]);
      expect([ladder.filter((word) => link.avoid.includes(word)), holdsInOrder(ladder, link.rungs)]).toEqual([
        [],
        true,
      ]);
      met.ladders++;
      met.rungs += link.rungs.length > 0;
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 120 });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(3);
});

test("going on without a word keeps the target and the rungs", async () => {
  const now = await reveal(await reveal(await opened("from=cold&to=warm&hints=1&rungs=bold,bolt")));
  const { ladder } = await shown(avoiding(now.link, now.solved, now.seen.at(-1)));
  expect([ladder.slice(0, 4), ladder.at(-1)]).toEqual([["cold", "bold", "bolt", now.seen[2]], "warm"]);
});

test("no move is advised that gives no ladder either", async () => {
  expect((await opened("from=cat&to=elephant")).solved.advice).toBeUndefined();
  expect((await opened("from=cat&to=horse")).solved.advice.moves).toEqual(["change", "add-remove"]);
});
