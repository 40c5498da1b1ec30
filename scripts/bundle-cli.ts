// Bundles the command into a few files in dist/cli/. Node takes about a millisecond to find and
// load each module, and a solve needs forty of them, which would double its time.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { chunkFrom } from "./generated.js";
import { quickerDetector } from "./quicker-detector.js";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Every command that reads a list needs these. */
const BUNDLED = ["jschardet", "papaparse"];

await build({
  input: inProject("src/cli/main.ts"),
  platform: "node",
  preserveEntrySignatures: "allow-extension",
  external: (id) => /^[a-z@][^\\]*$/.test(id) && !BUNDLED.includes(id),
  plugins: [
    { name: "share-the-data", resolveId: (source) => chunkFrom("dist/cli", source) },
    quickerDetector(),
  ],
  makeAbsoluteExternalsRelative: false,
  output: {
    dir: inProject("dist/cli"),
    cleanDir: true,
    chunkFileNames: "[name].js",
    comments: false,
  },
});
