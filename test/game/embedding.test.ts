// The game as a developer meets it: the program in docs/game.md, run and bundled.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, expect, test } from "vitest";

const [PROGRAM, PACKER] = readFileSync("docs/game.md", "utf8").match(/(?<=^```mjs\n).*?(?=^```)/gms);

const folder = mkdtempSync(join(tmpdir(), "word-ladder-game-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "node_modules"));
symlinkSync(resolve("."), join(folder, "node_modules/word-ladder"), "junction");

/** On an engine without the array methods of ES2023. */
function runOnOldEngine(code, input) {
  const forget = `for (const type of [Array, Object.getPrototypeOf(Int32Array)])
    for (const name of ["toSorted", "toReversed", "toSpliced", "with", "findLast", "findLastIndex"]) delete type.prototype[name];`;
  writeFileSync(join(folder, "old.cjs"), forget);
  writeFileSync(join(folder, "program.mjs"), code);
  const { stdout, stderr } = spawnSync(process.execPath, ["-r", "./old.cjs", "program.mjs"], {
    cwd: folder,
    input,
    encoding: "utf8",
  });
  return stdout + stderr;
}

test("the docs' game can be played, left and taken up again", () => {
  expect(runOnOldEngine(PROGRAM, "qold\nbold\nundo\ncord\n")).toMatch(
    /not-a-word.*cold bold … warm.*cold cord … warm\n$/s,
  );
  expect(runOnOldEngine(PROGRAM, "?\n?\n?\nword\nward\n")).toMatch(
    /^cold cord … warm.*Try word.*Solved in 4 steps; par is 4/s,
  );
});

test("the main entry runs on that engine too", () => {
  const code = `import * as ladder from "word-ladder";
    import words from "word-ladder/english/3";
    const lexicon = ladder.createLexicon([...words.shown[0]].reverse());
    const [[puzzle], [chain], [filled]] = [ladder.generate(lexicon, { seed: "a" }), ladder.chains(lexicon, { seed: "a" }), ladder.fill(lexicon, ["cat", "c__", "...", "dog"])];
    console.log(ladder.check(lexicon, puzzle.ladder).valid, chain.steps > 5, filled.length, ladder.stats(lexicon).diameter.exact);`;
  expect(runOnOldEngine(code)).toBe("true true 4 true\n");
});

test("the whole Vite build of a four-letter game is one script of at most 70 KB gzipped", async () => {
  writeFileSync(join(folder, "index.html"), '<script type="module" src="./main.js"></script>');
  const main =
    'import * as game from "word-ladder/game"; import words from "word-ladder/english/4"; globalThis.all = { ...game, words };';
  writeFileSync(join(folder, "main.js"), main);
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: "silent",
    build: { write: false },
  });
  expect(output.map(({ fileName }) => fileName.split(".").pop()).sort()).toEqual(["html", "js"]);
  expect(output.reduce((sum, { code, source }) => sum + gzipSync(code ?? source).length, 0)).toBeLessThan(
    70_000,
  );
});

const bundled = async (main) => {
  writeFileSync(join(folder, "index.html"), '<script type="module" src="./main.js"></script>');
  writeFileSync(join(folder, "main.js"), main);
  const options = { write: false, modulePreload: false };
  return (await build({ root: folder, configFile: false, logLevel: "silent", build: options })).output;
};

test("a Vite build of a Spanish game runs with no other language or length beside it", async () => {
  const output = await bundled(`import { startGame } from "word-ladder/game";
    import { loadLanguageDaily, loadLanguageGame } from "word-ladder/languages";
    loadLanguageDaily("es", { year: 2026, month: 12, day: 21 }).then(async ({ number }) =>
      console.log(number, startGame(await loadLanguageGame("es", { lengths: [4] }), "gato", "pata").game.par));`);
  const isForeign = (id) => /web\/data\//.test(id) && !/\/es\/(dailies|(words|ranks)-4)-/.test(id);
  const kept = output.filter(({ type, moduleIds }) => type === "chunk" && !moduleIds.some(isForeign));
  expect(kept.length).toBeLessThan(output.length / 5);
  mkdirSync(join(folder, "assets"));
  writeFileSync(join(folder, "assets/package.json"), '{"type": "module"}');
  for (const { fileName, code } of kept) writeFileSync(join(folder, fileName), code);
  expect(runOnOldEngine(`import "./${kept.find(({ isEntry }) => isEntry).fileName}";`)).toBe("1 2\n");
});

test("the docs' packer makes a Spanish game of one script", async () => {
  expect(runOnOldEngine(PACKER)).toBe("");
  const output = await bundled(`import { createLexicon } from "word-ladder";
    import { startGame } from "word-ladder/game";
    import { lists, dailies } from "./spanish.json";
    const [accepted, ...shown] = lists.map(createLexicon);
    const { from, to } = dailies[new Date().toISOString().slice(0, 10)];
    console.log(startGame({ accepted, shown }, from, to).ok);`);
  const scripts = output.filter(({ type }) => type === "chunk");
  expect(scripts).toHaveLength(1);
  expect(runOnOldEngine(scripts[0].code)).toBe("true\n");
});
