import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** `args` is an array, or a string to split at its spaces. */
const argvOf = (args) => (typeof args === "string" ? args.split(" ").filter(Boolean) : args);

/** Runs the built command in a process of its own. */
export function start(args, { cli = CLI, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...argvOf(args)], {
    encoding: "utf8",
    input: "",
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

let last = null;

/** Runs the built command in this process, which is many times quicker. Calls wait for their turn. */
export function run(args, options) {
  // It runs once as it loads, so it is given something harmless to do.
  last ??= captured(() => import(CLI), { argv: ["--version"] });
  last = last.then(async () => {
    const { main } = await import(CLI);
    return captured(() => main(argvOf(args)), options);
  });
  return last;
}

/** Stands in for the arguments, the folder and the three streams of a process. */
async function captured(work, { argv = [], input = "", cwd = process.cwd() } = {}) {
  const written = { 1: "", 2: "" };
  const { writeSync } = fs;
  const home = process.cwd();
  const spies = [
    vi.spyOn(process, "argv", "get").mockReturnValue(["node", CLI, ...argv]),
    vi
      .spyOn(process, "stdin", "get")
      .mockReturnValue(Readable.from(input.length > 0 ? [Buffer.from(input)] : [])),
    vi.spyOn(fs, "writeSync").mockImplementation((fd, bytes, ...rest) => {
      if (!(fd in written)) return writeSync(fd, bytes, ...rest);
      written[fd] += bytes;
      return bytes.length;
    }),
  ];
  syncBuiltinESMExports();
  process.chdir(cwd);
  try {
    await work();
    return { status: process.exitCode, stdout: written[1], stderr: written[2] };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export const COMMANDS =
  "solve fill order neighbors distances words stats graph generate play check hint define worksheet problem web".split(
    " ",
  );

export const LIST = { input: "cat\ncot\ncog\ndog\ndot\nemu\nfly\nfry\n" };
export const json = async (args, options) => JSON.parse((await run(`${args} --json`, options)).stdout);
