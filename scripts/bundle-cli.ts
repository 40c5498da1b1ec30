// Bundles the command into a few files in dist/cli/. Node takes about a millisecond to find and
// load each module, and a solve needs forty of them, which would double its time.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { chunkFrom } from "./generated.js";
import { quickerDetector } from "./quicker-detector.js";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Only a table with quotes needs Papa Parse, so it is loaded at its first call. */
const LAZY_PAPA = `import { createRequire } from "node:module";
const papa = () => createRequire(import.meta.url)("papaparse");
let loaded;
export default {
  parse: (...given) => (loaded ??= papa()).parse(...given),
  unparse: (...given) => (loaded ??= papa()).unparse(...given),
};`;

await build({
  input: inProject("src/cli/main.ts"),
  platform: "node",
  preserveEntrySignatures: "allow-extension",
  external: (id) => /^[a-z@][^\\]*$/.test(id) && id !== "jschardet" && id !== "papaparse",
  plugins: [
    { name: "share-the-data", resolveId: (source) => chunkFrom("dist/cli", source) },
    quickerDetector(),
    {
      name: "lazy-papa",
      resolveId: (source) => (source === "papaparse" ? "\0papa" : null),
      load: (id) => (id === "\0papa" ? LAZY_PAPA : null),
    },
  ],
  makeAbsoluteExternalsRelative: false,
  output: {
    dir: inProject("dist/cli"),
    cleanDir: true,
    chunkFileNames: "[name].js",
    comments: false,
  },
});
