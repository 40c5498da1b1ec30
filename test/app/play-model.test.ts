// Random sequences of what a player does, on Play's real models and storage.

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { giveUp, startGame, viewGame } from "../../src/game.js";
import { dailyRequest } from "../../src/jobs/play/daily.js";
import { WordSource } from "../../src/jobs/words/word-source.js";
import { englishBasics } from "../../src/languages/english/basics.js";
import { allGames, dailiesIn, loadGame, saveGame } from "../../web/src/play/saved-games.js";
import { streakAtStake, streaksOf } from "../../web/src/play/streak.js";
import { tableAfter } from "../../web/src/play/table.js";
import { daysNow } from "../../web/src/play/use-today.js";
import { SEEDED } from "../support/arbitraries.js";
import { oneMove } from "../support/reference.js";
import { emptyStorage } from "./browserless.js";

const english = new WordSource();
const gameOf = async (from, to) => startGame(await english.forGame([from.length]), from, to).game;
const HOUR = 3_600_000;
const FIRST_DAY = Date.UTC(2026, 11, 21);
const ZONES = { "Pacific/Auckland": 13, "Europe/London": 0, "America/Los_Angeles": -8 };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("a streak counts the dailies begun while it was their day anywhere, and falls only when one is lost", async () => {
  const puzzles = new Map();
  for (let number = 1; number <= 25; number++) {
    const daily = dailyRequest(number, englishBasics);
    puzzles.set(number, { puzzle: { request: daily, daily }, game: await gameOf(daily.from, daily.to) });
  }
  const met = { long: 0, held: 0, ahead: 0, ended: 0 };
  const step = fc.record({
    kind: fc.constantFrom("wait", "wait", "wait", "win", "win", "win", "win", "begin", "travel", "give-up"),
    hours: fc.integer({ min: 1, max: 20 }),
    offset: fc.constantFrom(0, 0, 0, -1, 1),
    zone: fc.constantFrom(...Object.keys(ZONES)),
  });
  const property = fc.property(fc.noBias(fc.array(step, { minLength: 10, maxLength: 24 })), (steps) => {
    emptyStorage();
    let [hour, zone] = [60, "Europe/London"];
    /** By number: whether it was begun in time, and how it ended. */
    const played = new Map();
    const dayAt = (offset) => Math.floor((hour + offset) / 24) + 1;
    function look() {
      vi.stubEnv("TZ", zone);
      vi.setSystemTime(FIRST_DAY + hour * HOUR);
      const days = daysNow(englishBasics);
      const dailies = dailiesIn(allGames(dailyRequest(days.today, englishBasics), englishBasics));
      return { days, dailies, ...streaksOf(dailies, days) };
    }
    const kept = (number) => played.get(number)?.inTime && played.get(number).end === "win";
    const runTo = (number) => (kept(number) ? 1 + runTo(number - 1) : 0);

    for (const { kind, hours, offset, zone: other } of steps) {
      const before = look();
      const number = dayAt(ZONES[zone]) + offset;
      const { puzzle, game } = puzzles.get(number);
      let warned = 0;
      if (kind === "wait") hour += hours;
      else if (kind === "travel") zone = other;
      else if (!played.get(number)?.end) {
        const inTime = played.get(number)?.inTime ?? (number >= dayAt(-12) && number <= dayAt(14));
        played.set(number, { inTime, end: kind === "begin" ? undefined : kind });
        const rungs = game.answer.slice(1, kind === "win" ? -1 : 2).map((word) => ({ word, end: "top" }));
        saveGame(puzzle, { ...game, rungs: rungs.slice(0, 1) }, englishBasics);
        if (kind === "give-up") warned = streakAtStake(before.dailies, before.days, number, loadGame(puzzle));
        saveGame(puzzle, kind === "give-up" ? giveUp(game) : { ...game, rungs }, englishBasics);
      }

      const { current, best } = look();
      const today = dayAt(ZONES[zone]);
      const runs = [...played.keys()].map(runTo);
      expect(best).toBe(Math.max(0, ...runs));
      expect([0, ...runs]).toContain(current);
      if (kind === "win" || kind === "begin") expect(current).toBeGreaterThanOrEqual(before.current);
      if (kind === "give-up") expect(warned).toBe(current < before.current ? before.current : 0);
      if (kind === "travel" && today < before.days.today)
        expect(current).toBeGreaterThanOrEqual(before.current);
      const gaveUpSince = (day) => [...played].some(([other, { end }]) => other >= day && end === "give-up");
      if (!gaveUpSince(today))
        expect(current).toBeGreaterThanOrEqual(Math.max(runTo(today), runTo(today - 1)));
      const yesterday = played.get(today - 1);
      const isSavable = yesterday?.inTime && !yesterday.end && !gaveUpSince(today);
      if (isSavable) expect(current).toBeGreaterThanOrEqual(runTo(today - 2));
      if (![-3, -2, -1, 0, 1, 2].some((days) => kept(today + days))) expect(current).toBe(0);
      if (played.get(today)?.end === "give-up" && !kept(today + 1) && !kept(today + 2))
        expect(current).toBe(0);
      met.long += current > 2;
      met.held += Boolean(isSavable && runTo(today - 2) > 0);
      met.ahead += Boolean(kept(today + 1));
      met.ended += warned > 0;
    }
  });
  fc.assert(property, SEEDED);
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
});

test("whatever the player did, a hint names a common word or says to undo, and obeying wins", async () => {
  const common = await english.shown([4]);
  const accepted = [...(await english.accepted([4]))];
  const kind = fc.constantFrom("word", "word", "word", "undo", "hint", "look");
  const steps = fc.array(fc.record({ kind, pick: fc.nat(99) }), { maxLength: 8, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(1, 2, 5), steps, async (number, all) => {
    const { from, to } = dailyRequest(number, englishBasics);
    let table = { game: await gameOf(from, to) };
    for (const { kind, pick } of all) {
      const { top, bottom } = viewGame(table.game);
      const near = accepted.filter((word) => oneMove(pick % 3 ? top.at(-1) : bottom[0], word));
      table = await tableAfter(table, { kind, word: near[pick % near.length] }, "en");
    }
    for (let turns = 0; viewGame(table.game).status === "playing"; turns++) {
      const { undo, word } = table.hint ?? {};
      expect([turns < 100, !word || Boolean(undo) || common.has(word)]).toEqual([true, true]);
      table = await tableAfter(table, { kind: undo ? "undo" : word ? "word" : "hint", word }, "en");
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test("Undo follows a hint to undo through refusals, for as many words as it takes", async () => {
  let table = { game: await gameOf("thing", "cheek") };
  const act = async (action) => {
    table = await tableAfter(table, action, "en");
  };
  for (const word of ["tying", "dying", "creek"]) await act({ kind: "word", word });
  for (const action of [
    { kind: "hint" },
    { kind: "word", word: "zzzzz" },
    { kind: "undo" },
    { kind: "undo" },
  ])
    await act(action);
  expect([viewGame(table.game).top, viewGame(table.game).bottom]).toEqual([["thing"], ["creek", "cheek"]]);
  expect([table.hint, table.game.hints]).toEqual([undefined, 0]);
});
