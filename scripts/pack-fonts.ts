// Copies the fonts that worksheets use beside the data, for the command and the app alike. It also
// lists their characters and widths, so that a sheet can be checked as it is typed, without loading a font.

import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { BEGINNERS_FONT } from "../src/worksheet/pictures.js";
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
  // Only a to z are set in it, and pdfkit centres them, so it needs no table of widths.
  for (const ending of ["woff", "woff2"]) {
    const name = `${basename(BEGINNERS_FONT)}.${ending}`;
    copyFileSync(require.resolve(`@fontsource/andika/files/${name}`), new URL(name, folder));
  }
  const codes = fonts[0]!.characterSet
    .filter((code) => fonts.every((font) => font.hasGlyphForCodePoint(code)))
    .toSorted((a, b) => a - b);
  // Gaps and whole hundredths pack small. Rounding up means that text never takes more room than it was given.
  const gaps = codes.map((code, i) => code - (codes[i - 1] ?? 0));
  const [regular, bold] = fonts.map((font) =>
    codes.map((code) => Math.ceil((100 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm)),
  );
  const source = `const [gaps, regular, bold] = [[${gaps}], [${regular}], [${bold}]];
    let code = 0;
    /** Each character's width at size 1. */
    export const IN_FONTS = new Map(gaps.map((gap, i) =>
      [String.fromCodePoint((code += gap)), { regular: regular[i]! / 100, bold: bold[i]! / 100 }] as const));`;
  writeModules("src/worksheet/generated", new Map([["fonts", source]]));
}
