// Copies the two fonts that worksheets use into dist/, so that the package need not ship all of DejaVu.

import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const folder = new URL("../dist/worksheet/fonts/", import.meta.url);

mkdirSync(folder, { recursive: true });
for (const name of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]) {
  copyFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${name}`), new URL(name, folder));
}
