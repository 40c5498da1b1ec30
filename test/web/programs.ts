// The programs that browser tests run: the command's own server, and whatever is installed on this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI } from "../support/cli.js";

/** The path in the environment `variable`, or else the first of the `names` on PATH. */
export function findProgram({ names, variable, debian }) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `These tests need ${names[0]} on PATH. Install it (on Debian: apt-get install ${debian}), or set ${variable} to its full path.`,
  );
}

export async function startServer() {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0"]);
  const [address] = await once(server.stdout, "data");
  return { address: String(address).trim(), stop: () => server.kill() && once(server, "exit") };
}
