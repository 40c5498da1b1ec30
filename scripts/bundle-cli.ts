// Bundles the command into a few files in dist/cli/. Node takes about a millisecond to find and
// load each module, and a solve needs forty of them, which would double its time.

import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

await build({
  input: inProject("src/cli/main.ts"),
  platform: "node",
  preserveEntrySignatures: "allow-extension",
  external: /^[a-z@][^\\]*$/,
  plugins: [
    {
      name: "share-data-with-the-library",
      resolveId(source, importer): { id: string; external: true } | undefined {
        const kind = importer && /english[\\/]generated[\\/](\w+)[\\/]index\.ts$/.exec(importer)?.[1];
        return kind
          ? { id: `../languages/english/generated/${kind}/${source.slice(2)}`, external: true }
          : undefined;
      },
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
