// Whatever is in the snapshot is promised for good. After an addition, update it with `npx vitest run test/api -u`.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS, run } from "./support/cli.js";

/** A declaration file's statements, without comments. */
function statements(file) {
  const text = readFileSync(file, "utf8").replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "");
  return text.split(/^(?=[a-z])/m).map((statement) => statement.trim());
}

/** The declarations that an entry point exports, its own and those that it passes on. */
function declarations(file) {
  return statements(file).flatMap((statement) => {
    const [, names, source] = /^export (?:type )?\{(.*)\} from "(.*)\.js"/s.exec(statement) ?? [];
    if (!names) return /^export \w/.test(statement) ? [statement] : [];
    const others = statements(join(dirname(file), `${source}.d.ts`));
    return names
      .match(/\w+/g)
      .filter((name) => name !== "type")
      .map(
        (name) =>
          others.find((other) => new RegExp(`^export (declare )?\\w+ ${name}\\b`).test(other)) ?? name,
      );
  });
}

test("the public API is as committed", async () => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const library = Object.entries(exports).flatMap(([entry, { types }]) => [
    `\n// word-ladder${entry.slice(1)}`,
    ...declarations(types),
  ]);
  const commands = COMMANDS.map(
    (name) =>
      `${name}: ${run(`${name} --help`)
        .stdout.match(/(?<=^ {2})--[\w-]+/gm)
        .join(" ")}`,
  );
  await expect(`${[...library, "\n// The command", ...commands].join("\n").trim()}\n`).toMatchFileSnapshot(
    "api.snapshot.txt",
  );
});
