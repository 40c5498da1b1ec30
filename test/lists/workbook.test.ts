import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { run } from "../support/cli.js";

const WORKBOOK = readFileSync("test/fixtures/spelling.xlsx");
const SHEET = "xl/worksheets/sheet1.xml";

/** The workbook with some of its parts rewritten. */
function changed(changes) {
  const parts = unzipSync(WORKBOOK);
  for (const [name, change] of Object.entries(changes))
    parts[name] = strToU8(change(strFromU8(parts[name] ?? new Uint8Array())));
  return zipSync(parts, { level: 0 });
}

const words = (input) => run("words --dict -", { input });

test("a workbook is read as a table, with its counts", async () => {
  expect(await words(WORKBOOK)).toEqual({
    status: 0,
    stdout: "card\ncold\ncord\n",
    stderr: expect.stringContaining("counts in column"),
  });
});

test("a sheet that is left out is named", async () => {
  const input = changed({
    "xl/workbook.xml": (text) => text.replace("</sheets>", '<sheet name="Week 2" sheetId="2" r:id="two"/>$&'),
    "xl/_rels/workbook.xml.rels": (text) =>
      text.replace(
        /<Relationship [^>]*sheet1[^>]*>/,
        (one) => one + one.replace(/Id=".*?"/, 'Id="two"').replace("sheet1", "sheet2"),
      ),
    "xl/worksheets/sheet2.xml": () => strFromU8(unzipSync(WORKBOOK)[SHEET]),
  });
  const { stdout, stderr } = await run("solve cold card --dict -", { input });
  expect([stdout, stderr]).toEqual(["cold cord card\n", expect.stringContaining('not "Week 2"')]);
});

test.each([
  ["damaged workbook", () => WORKBOOK.subarray(0, 3000)],
  ["a zip archive", () => zipSync({ "words.txt": strToU8("cat") })],
  [
    "20,000,000 entries",
    () =>
      changed({
        [SHEET]: (text) =>
          text.replace("</sheetData>", '<row r="999999"><c r="XFD999999"><v>1</v></c></row>$&'),
      }),
  ],
  ["64 MB", () => changed({ [SHEET]: (text) => text.padEnd(65 * 2 ** 20) })],
])("is refused for its cause: %s", async (cause, make) => {
  expect(await words(make())).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test.each([
  ["is called a cover", "Cover", "Spelling"],
  ["holds only a title", "Sheet1", "Spring term spelling lists"],
])("a first sheet that %s is passed over, and named", async (_, name, text) => {
  const parts = unzipSync(readFileSync("test/fixtures/pasted/hidden-sheet.xlsx"));
  const change = (part, to) => (parts[part] = strToU8(to(strFromU8(parts[part]))));
  change("xl/workbook.xml", (xml) => xml.replace(' state="hidden"', "").replace('"Lists"', `"${name}"`));
  const first = Object.keys(parts)
    .filter((part) => part.includes("worksheets/"))
    .sort()[0];
  change(first, (xml) => xml.replace(/<t>.*?<\/t>/g, `<t>${text}</t>`));
  const { stdout, stderr } = await words(zipSync(parts));
  expect(stdout).toBe("dish\nfish\nship\nshop\n");
  expect(stderr).toContain(`Only the sheet "Week 4" was read, not "${name}".`);
});
