import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readPdf, squeezed } from "../support/pdf.js";
import { button, expectAccessible, expectLadder, sees, type, visit } from "./browser.js";
import { startServer } from "./programs.js";

async function downloadText(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
  const pages = await readPdf(readFileSync(await download.path()));
  return squeezed(pages.map(({ text }) => text).join(""));
}

test("makes a worksheet, rerolls one puzzle, and keeps an edited clue through a reload and into the PDF", async () => {
  const page = await visit("#/make");
  await sees(page, "6 puzzles");
  await page.getByLabel("Number of puzzles").fill("3");
  await page.getByLabel("Length").selectOption("3");
  await button(page, "Make new puzzles").click();
  await sees(page, "3 puzzles");
  const headings = () => page.locator(".puzzle h2").allTextContents();
  const before = await headings();
  await button(page, "Reroll puzzle 2").click();
  await expect
    .poll(async () => (await headings()).map((text, i) => text === before[i]), { timeout: 30_000 })
    .toEqual([true, false, true]);

  const clue = "<b>Ελένη's</b> own clue";
  await page
    .getByLabel(/^Clue for/)
    .first()
    .fill(clue);
  await page.reload();
  expect(
    await page
      .getByLabel(/^Clue for/)
      .first()
      .inputValue(),
  ).toBe(clue);
  await expectAccessible(page);
  expect(await downloadText(page)).toContain(squeezed(clue));

  await page.getByLabel("Title").fill("梯子");
  await button(page, "Download PDF").click();
  expect(await page.getByRole("alert").textContent()).toContain("梯");
});

test("a download waits for the puzzles asked for before it, and adult clues are pointed out", async () => {
  const page = await visit("#/make");
  await page.getByLabel("Number of puzzles").fill("40");
  await page.getByLabel("Length").selectOption("6");
  await page.getByLabel("Difficulty").selectOption("hard");
  await page.getByLabel("Vocabulary").selectOption("common");
  await button(page, "Make new puzzles").click();
  expect(await downloadText(page)).toContain("40.");
  await expectAccessible(page);
  // Only so many outrun the written clues.
  await page.getByLabel("Number of puzzles").fill("100");
  await button(page, "Make new puzzles").click();
  await sees(page, "from WordNet, a dictionary for adults");
});

test("all three views work offline after one visit, under a sub-path", async () => {
  const app = await startServer();
  const host = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith("/games/ladder/")) return outgoing.writeHead(404).end();
    request(app.address + incoming.url.slice("/games/ladder/".length), (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    }).end();
  });
  onTestFinished(app.stop);
  await once(host.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${host.address().port}/games/ladder/`;
  const page = await visit("", { address, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  host.close();
  host.closeAllConnections();
  await page.context().setOffline(true);

  await page.goto(`${address}#/solve?from=wheat&to=cleat`);
  await page.reload();
  await expectLadder(page, "wheat cheat cleat");
  await page.goto(`${address}#/play?from=cat&to=dog`);
  await sees(page, "Par 3");
  await type(page, "cot dot");
  await sees(page, "Solved in 3 steps");
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "6 puzzles");
  expect(await downloadText(page)).toContain("WordLadders");
});
