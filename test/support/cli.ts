import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI =
  process.env.WORD_LADDER_CLI ?? fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built command. `args` is an array, or a string to split at its spaces. */
export function run(args, { cli = CLI, ...options } = {}) {
  const argv = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...argv], {
    encoding: "utf8",
    input: "",
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export const COMMANDS = "solve neighbors words stats generate play check hint define worksheet web".split(
  " ",
);
