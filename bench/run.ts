// Prints the tables of docs/performance.md. Name parts to run only those: npm run bench -- solvers

import { cpus } from "node:os";
import { timeCommands } from "./commands.js";
import { compareSolvers, memoryOverQueries } from "./library.js";

const PARTS = new Map([
  ["commands", timeCommands],
  ["memory", memoryOverQueries],
  ["solvers", compareSolvers],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !PARTS.has(name)))
  throw new Error(`The parts are: ${[...PARTS.keys()].join(", ")}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}.`);
for (const [name, part] of PARTS) if (asked.length === 0 || asked.includes(name)) part();
