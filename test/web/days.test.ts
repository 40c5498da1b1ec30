// The dailies, on a clock that runs.

import { describe, expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectInSight,
  expectLadder,
  link,
  sees,
  storing,
  type,
  visit,
} from "./browser.js";

const DAY = 86_400_000;
const DAILIES = [
  { link: "#/play?from=song&to=game", rungs: "sang sane same" },
  { link: "#/play?from=stop&to=coin", rungs: "shop chop chip chin" },
];

describe.each([
  ["America/Los_Angeles", "-08:00"],
  ["Pacific/Auckland", "+13:00"],
])("in %s", (timezoneId, offset) => {
  /** Two minutes before the end of the first day. */
  const lateOnDayOne = (address, more) =>
    visit(address, {
      timezoneId,
      async before(page) {
        await page.clock.install({ time: `2026-12-21T23:58:00${offset}` });
        await more?.(page);
      },
    });
  const passMidnight = (page) => page.clock.runFor("02:30");
  const streak = (page, days) => sees(page, new RegExp(`^Streak${days}$`));

  test("the day turns at midnight on an open page, and a streak grows", async () => {
    const page = await lateOnDayOne("#/play");
    await sees(page, "Monday 21 December");
    await type(page, DAILIES[0].rungs);
    await sees(page, "Streak: 1 day");
    await passMidnight(page);
    await sees(page, "Tuesday 22 December");
    await type(page, DAILIES[1].rungs);
    await sees(page, /Daily puzzle 2 · Par \d · Streak: 2 days/);
    await page.clock.fastForward(2 * DAY);
    await sees(page, /^Daily puzzle 4 · Par \d$/);
    await sees(page, /^Best2$/);
    await expectAccessible(page);
  });

  test("a half-done daily stays, beside today's, and gives no false streak days later", async () => {
    const page = await lateOnDayOne("#/play");
    await sees(page, "Daily puzzle 1 · Par");
    await type(page, "sang");
    await expectLadder(page, "song sang game");
    await passMidnight(page);
    await expectInSight(page.getByText("It is Tuesday 22 December"));
    await expectLadder(page, "song sang game");
    await link(page, "Play daily puzzle 2").click();
    await link(page, "Finish yesterday's puzzle").click();
    await expectLadder(page, "song sang game");
    await page.clock.fastForward(3 * DAY);
    await sees(page, "It is Friday 25 December");
    await type(page, "sane same");
    await sees(page, /^Best1$/);
    await streak(page, 0);
  });

  test("a first word that is half typed at midnight keeps its daily, which counts", async () => {
    const page = await lateOnDayOne("#/play");
    await sees(page, "Daily puzzle 1 · Par");
    await page.keyboard.type("san");
    await sees(page, "Your record");
    await passMidnight(page);
    await sees(page, "It is Tuesday 22 December");
    await type(page, "g sane same");
    await streak(page, 1);
  });

  test("a daily counts if it was begun on its day, and not from the archive", async () => {
    const page = await lateOnDayOne("#/play");
    await sees(page, "Daily puzzle 1 · Par");
    // By then it is over everywhere.
    await page.clock.fastForward(DAY + DAY / 24 + 180_000);
    await page.getByRole("link", { name: "song → game Mon 21 Dec Not played" }).click();
    await sees(page, "Only a daily begun on its day counts");
    await type(page, DAILIES[0].rungs);
    await sees(page, /^At par1$/);
    await streak(page, 0);
    await page.getByRole("link", { name: "song → game Mon 21 Dec At par" }).waitFor();
  });

  test("a game from a friend's link is the same game on every day", async () => {
    const page = await lateOnDayOne(DAILIES[1].link);
    await sees(page, "Daily puzzle 2 · Par");
    await type(page, "shop");
    for (let day = 1; day <= 4; day++) {
      await expectLadder(page, "stop shop coin");
      await page.clock.fastForward(day === 1 ? "02:30" : DAY);
      await page.reload();
    }
    await expectLadder(page, "stop shop coin");
  });

  test("so is one that the first release stored as a plain game; started over on its day, it counts", async () => {
    const data = {
      from: "song",
      to: "game",
      moves: ["change"],
      par: 4,
      rungs: [{ word: "long", end: "top" }],
    };
    const page = await lateOnDayOne(
      "#/play",
      storing({ "word-ladder:game:song game change": { version: 1, data } }),
    );
    await expectLadder(page, "song long game");
    await button(page, "Start over today").click();
    await type(page, DAILIES[0].rungs);
    await streak(page, 1);
    expect(await page.getByText("Games under way").count()).toBe(0);
  });
});
