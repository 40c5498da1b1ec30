// Whatever is in the snapshot is promised for good. After an addition, update it with `npx vitest run test/api -u`.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS, jsonLines, run } from "./support/cli.js";

const DECLARED = /^(?:export )?(?:declare )?(?:function|class|interface|type|const) (\w+)/;
const PASSED_ON = /^(?:import|export) (?:type )?\{(.*)\} from "(.*)\.js"/s;

/** A declaration file's statements, without comments. */
function statements(file) {
  const text = readFileSync(file, "utf8").replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "");
  return text.split(/^(?=[a-z])/m).map((statement) => statement.trim());
}

function namesIn(statement) {
  const listed =
    PASSED_ON.exec(statement)?.[1] ??
    DECLARED.exec(statement)?.[1] ??
    /^export (default)/.exec(statement)?.[1] ??
    "";
  return listed.match(/\b(?!type\b)\w+/g) ?? [];
}

/** Adds a name's declaration and all that it rests on, such as the constant that a type is made from. */
function collect(file, name, found) {
  const statement = statements(file).find((other) => namesIn(other).includes(name));
  if (!statement || found.has(statement)) return;
  const source = PASSED_ON.exec(statement)?.[2];
  if (source) return collect(join(dirname(file), `${source}.d.ts`), name, found);
  found.add(statement);
  // Neither text in quotes nor the name of a field or parameter refers to a declaration.
  for (const other of statement.replace(/"[^"]*"|\w+\??:/g, "").match(/\w+/g)) collect(file, other, found);
}

function library() {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const found = new Set();
  const entries = Object.entries(exports).map(([entry, { types }]) => {
    const names = statements(types).flatMap((statement) =>
      statement.startsWith("export") ? namesIn(statement) : [],
    );
    for (const name of names) collect(types, name, found);
    return `word-ladder${entry.slice(1)}: ${names.sort().join(" ")}`;
  });
  return [...entries, "", ...[...found].map((text) => text.replace(/^(export )?(declare )?/, "")).sort()];
}

/** Between them, these print every field that there is. */
const JSON_EXAMPLES = [
  "solve cat cot --define",
  "solve león peón --define --language es",
  "solve cat horse",
  "solve cat cot --all",
  "solve --pairs -",
  "fill c_t cot",
  "order cat cot",
  "neighbors true",
  "neighbors cold --to warm",
  "distances true",
  "words --length 2",
  "stats --length 2",
  "generate --seed a",
  "generate --seed a --chain --theme animals",
  "generate --seed a --language es",
  "generate --seed a --moves leap --include because,can't",
  "check cat zat",
  "check talk chalk --moves leap",
  "generate --seed a --phonics sh",
  "check cat dog",
  "hint cat dog --level 4",
  "hint cat horse",
  "define cat",
  "define león --language es",
  "problem topcoder --cases 1",
];

function shapeOf(value) {
  if (Array.isArray(value)) return `[${[...new Set(value.map(shapeOf))].sort().join(" | ")}]`;
  if (value === null || typeof value !== "object") return value === null ? "null" : typeof value;
  return `{ ${Object.entries(value)
    .map(([key, field]) => `${key}: ${shapeOf(field)}`)
    .sort()
    .join(", ")} }`;
}

const helps = new Map(await Promise.all(COMMANDS.map(async (name) => [name, await run(`${name} --help`)])));

test.each(COMMANDS)("%s --help shows examples", (name) => {
  expect(helps.get(name)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`\n  word-ladder ${name}`),
  });
});

test("the public API is as committed", async () => {
  const flags = new Map([...helps].map(([name, { stdout }]) => [name, stdout.match(/(?<=^ {2})--[\w-]+/gm)]));
  const json = JSON_EXAMPLES.map(async (args) => {
    const [first] = jsonLines((await run(`${args} --json`, { input: "cat cot" })).stdout);
    return `${args}: ${shapeOf(first)}`;
  });
  const printingJson = COMMANDS.filter((name) => flags.get(name).includes("--json"));
  expect([...new Set(JSON_EXAMPLES.map((args) => args.split(" ")[0]))]).toEqual(printingJson);

  const lines = [
    "// The library",
    ...library(),
    "\n// The command's flags",
    ...COMMANDS.map((name) => `${name}: ${flags.get(name).join(" ")}`),
    "\n// What --json prints",
    ...(await Promise.all(json)),
  ];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("api.snapshot.txt");
});
