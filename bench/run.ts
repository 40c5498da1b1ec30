// Prints the tables of docs/performance.md. Name parts to run only those: npm run bench -- solvers

import { cpus } from "node:os";
import { packedSize, timeCommands } from "./commands.js";
import { memoryOverQueries } from "./memory.js";
import { timeOwnLists } from "./own-lists.js";
import { compareSolvers } from "./rivals.js";
import { timeSpelling } from "./spelling.js";

const PARTS = new Map<string, () => unknown>([
  ["commands", timeCommands],
  ["lists", timeOwnLists],
  ["memory", memoryOverQueries],
  ["size", packedSize],
  ["solvers", compareSolvers],
  ["spelling", timeSpelling],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !PARTS.has(name)))
  throw new Error(`The parts are: ${[...PARTS.keys()].join(", ")}.`);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}.`);
for (const [name, part] of PARTS) if (asked.length === 0 || asked.includes(name)) await part();
