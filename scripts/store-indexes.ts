// Puts the stored indexes beside the command.

import { writeFileSync } from "node:fs";
import { makeIndexes } from "../src/jobs/words/stored-indexes.js";

for await (const [name, index] of makeIndexes())
  writeFileSync(new URL(`../dist/cli/${name}`, import.meta.url), index);
