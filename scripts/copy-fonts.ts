// Copies the two fonts that worksheets use beside the data, for the command and the app alike.

import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { DATA_FOLDER } from "./generated.js";

const require = createRequire(import.meta.url);
const folder = new URL(`../${DATA_FOLDER}/fonts/`, import.meta.url);

mkdirSync(folder, { recursive: true });
for (const name of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]) {
  copyFileSync(require.resolve(`dejavu-fonts-ttf/ttf/${name}`), new URL(name, folder));
}
