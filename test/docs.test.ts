// Runs the examples in the README and the docs, and compares what they print with what is shown.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "./support/cli.js";

const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

function blocks(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return [...readFileSync(page, "utf8").matchAll(fence)].map((match) => match[1]);
}

/** Sessions that need no file of the reader's. */
const sessions = PAGES.flatMap((page) => blocks(page, "console"))
  .flatMap((block) => block.split(/^\$ word-ladder /m).slice(1))
  .map((session) => session.split(/\n(.*)/s))
  .filter(([args]) => !args.includes("--dict"));
const programs = PAGES.flatMap((page) => blocks(page, "js").map((code) => [page, code]));

test.each(sessions)("word-ladder %s", async (args, shown) => {
  const { stdout, stderr } = await run(args);
  expect((stdout + stderr).trim()).toBe(shown.trim());
});

test.each(programs)("a program in %s prints what its comments show", (_, code) => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input: code,
    encoding: "utf8",
  });
  const squeezed = (text) => text.replace(/\s+/g, " ").trim();
  expect(squeezed(stdout + stderr)).toBe(squeezed(code.match(/(?<=\/\/ → ).*/g).join(" ")));
});

describe.each(PAGES)("%s", (page) => {
  test("links only to files that exist", () => {
    const links = readFileSync(page, "utf8").match(/(?<=\]\()(?!http)[^#)]+/g) ?? [];
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});
