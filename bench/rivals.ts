// The library against other solvers. How V8 optimises a program differs from one process to the next, so
// the contest is held in several, and the worst counts.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import type { Result } from "./contest.js";
import { median, printHeader, printRow, times } from "./measure.js";
import { SOLVERS } from "./solvers.js";

const PROCESSES = 3;
const CONTEST = fileURLToPath(new URL("generated/contest.js", import.meta.url));

export async function compareSolvers(): Promise<void> {
  // It runs as plain JavaScript against the built package, as a user's script would.
  await build({
    input: fileURLToPath(new URL("contest.ts", import.meta.url)),
    platform: "node",
    external: /^[a-z@][^\\]*$/,
    output: { file: CONTEST },
  });
  const runs = Array.from({ length: PROCESSES }, (): Result[] =>
    JSON.parse(execFileSync(process.execPath, ["--expose-gc", CONTEST], { encoding: "utf8" })),
  );
  printHeader(["Work", ...SOLVERS.map(([name]) => name)]);
  for (const [row, { work, ratios }] of runs[0]!.entries()) {
    const time = Math.max(...runs.map((run) => run[row]!.time));
    const cells = ratios.map((_, rival) => {
      const all = runs.map((run) => run[row]!.ratios[rival]!);
      return `${times(Math.min(...all))} (${times(median(all))})`;
    });
    printRow([work, time < 1 ? `${(time * 1000).toFixed(0)} µs` : `${time.toFixed(0)} ms`, ...cells]);
  }
}
