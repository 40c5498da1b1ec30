// Copies the two fonts that worksheets use beside the data, for the command and the app alike. It also
// lists their characters and widths, so that a sheet can be checked as it is typed, without loading a font.

import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { DATA_FOLDER, writeModules } from "./generated.js";

const require = createRequire(import.meta.url);

interface Font {
  characterSet: number[];
  unitsPerEm: number;
  glyphForCodePoint(code: number): { advanceWidth: number };
  hasGlyphForCodePoint(code: number): boolean;
}

export function packFonts(): void {
  const folder = new URL(`../${DATA_FOLDER}/fonts/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  const fonts = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name): Font => {
    const file = require.resolve(`dejavu-fonts-ttf/ttf/${name}`);
    copyFileSync(file, new URL(name, folder));
    return require("fontkit").openSync(file);
  });
  // Characters that follow one another make a run, which spares the app a code for each.
  const runs: { first: number; widths: number[][] }[] = [];
  for (const code of fonts[0]!.characterSet.toSorted((a, b) => a - b)) {
    if (!fonts.every((font) => font.hasGlyphForCodePoint(code))) continue;
    // Rounding up means that text never takes more room than it was given.
    const widths = fonts.map((font) =>
      Math.ceil((200 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm),
    );
    const run = runs.at(-1);
    if (run && run.first + run.widths.length === code) run.widths.push(widths);
    else runs.push({ first: code, widths: [widths] });
  }
  const source = `const RUNS: { first: number; widths: [number, number][] }[] = ${JSON.stringify(runs)};
    /** Each character's width at size 1. */
    export const IN_FONTS = new Map(RUNS.flatMap(({ first, widths }) => widths.map(([regular, bold], i) =>
      [String.fromCodePoint(first + i), { regular: regular / 200, bold: bold / 200 }] as const)));`;
  writeModules("src/worksheet/generated", new Map([["fonts", source]]));
}
