// One pass through each view in the other two browser engines. Every iPad uses WebKit.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { readPdf } from "../support/pdf.js";
import { openFirefox, openWebKit } from "./other-browsers.js";
import { startServer } from "./programs.js";

const PATIENT = { timeout: 30_000 };
const button = (name) => `//button[.="${name}"]`;

describe.each([
  ["WebKit", openWebKit],
  ["Firefox", openFirefox],
])("in %s", (_, open) => {
  let home = null;
  let server = null;
  let page = null;
  const sees = (text) => expect.poll(page.text, PATIENT).toContain(text);

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "word-ladder-browser-"));
    server = await startServer();
    page = await open(home);
  }, 120_000);
  afterAll(async () => {
    await Promise.all([page?.close(), server?.stop()]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }, 60_000);

  test("Solve finds a ladder, and does not scroll sideways", async () => {
    await page.go(`${server.address}#/solve?from=cold&to=warm`);
    await sees("One of 3 shortest ladders");
    await page.resize(500, 700);
    await expect.poll(() => page.evaluate("innerWidth")).toBeCloseTo(500, -2);
    const root = "document.documentElement";
    expect(await page.evaluate(`${root}.scrollWidth - ${root}.clientWidth`)).toBe(0);
    await page.resize(1000, 700);
  });

  test("Solve reads an own list", async () => {
    await page.go(`${server.address}#/solve?from=cold&to=warm`);
    await page.click('//summary[contains(., "Your own word list")]');
    await page.type("//textarea", "colm, wolm, walm");
    await page.click(button("Use these words"));
    await sees("Read 3 entries");
    await sees("The only shortest ladder");
  });

  test("Play takes a hint and two words", async () => {
    await page.go(`${server.address}#/play?from=cat&to=dog`);
    await sees("Par 3");
    await page.click(button("Hint"));
    await sees("3 steps to go");
    for (const key of [..."cot", "Enter", ..."dot", "Enter"]) await page.click(button(key));
    await sees("Solved in 3 steps, with 1 hint");
  });

  test("Make deals puzzles and downloads them", async () => {
    await page.go(`${server.address}#/make`);
    await sees("6 puzzles");
    await page.click(button("Download PDF"));
    const pages = await vi.waitFor(() => readPdf(readFileSync(join(home, "word-ladders.pdf"))), PATIENT);
    expect(pages.at(-1).text).toMatch(/^Answer key .* 6\. \w{4} → /);
  });

  test("Make edits a rung, shows a long clue whole, and exports a page that plays from disk", async () => {
    await page.click('//summary[contains(., "My sheets")]');
    await page.click(button("New sheet"));
    await sees("0 puzzles");
    await page.click('//label[contains(., "Design one myself")]/input');
    await sees("Type a ladder");
    await page.type('//label[contains(., "Type a ladder")]/textarea', "cat cot dot dog");
    await page.click(button("Start with this ladder"));
    await sees("1. cat to dog");
    await page.click('//button[@aria-label="Change dot in puzzle 1"]');
    await sees("Fits between cot and dog");
    await page.click(button("cog"));
    await sees("COG");
    await page.type("//article//textarea", " and a long tail".repeat(12));
    // As when a tablet is turned.
    for (const width of [1000, 500, 1000]) {
      await page.resize(width, 700);
      const boxes = '[...document.querySelectorAll(".clue textarea")]';
      const spare = `${boxes}.map((box) => box.scrollHeight <= box.clientHeight + 1)`;
      await expect.poll(() => page.evaluate("innerWidth")).toBeCloseTo(width, -2);
      expect(await page.evaluate(spare)).toEqual([true, true]);
    }
    await page.click('//summary[contains(., "For a tablet")]');
    await page.click(button("Download page for pupils"));
    const file = join(home, "word-ladders.html");
    await vi.waitFor(() => expect(readFileSync(file, "utf8")).toContain("</html>"), PATIENT);
    for (const address of [
      pathToFileURL(file).href,
      `${server.address}pupils.html#${/data-sheet="(.+?)"/.exec(readFileSync(file, "utf8"))[1]}`,
    ]) {
      await page.go(address);
      await page.type("//input", "cot");
      for (const key of "cog") await page.click(button(key));
      await expect
        .poll(() => page.evaluate('document.querySelector("[role=status]").textContent'), PATIENT)
        .toBe("Solved!");
    }
  });
});

test("no chunk imports the worker's entry, which WebKit would then run twice", () => {
  const scripts = readdirSync("dist/web/assets").filter((name) => name.endsWith(".js"));
  const [entry] = scripts.filter((name) => name.startsWith("entry-"));
  const naming = scripts.filter((name) => readFileSync(`dist/web/assets/${name}`, "utf8").includes(entry));
  expect(naming).toEqual([expect.stringMatching(/^index-/)]);
});
