// Copies the two fonts that worksheets use beside the data, for the command and the app alike. It also
// lists their characters, so that text can be checked as it is typed, without loading a font.

import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { DATA_FOLDER, writeModules } from "./generated.js";

const require = createRequire(import.meta.url);

interface Font {
  characterSet: number[];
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
  const ranges: [first: number, last: number][] = [];
  for (const code of fonts[0]!.characterSet.toSorted((a, b) => a - b)) {
    if (!fonts.every((font) => font.hasGlyphForCodePoint(code))) continue;
    if (ranges.at(-1)?.[1] === code - 1) ranges.at(-1)![1] = code;
    else ranges.push([code, code]);
  }
  const source = `export const IN_FONTS: [first: number, last: number][] = ${JSON.stringify(ranges)};`;
  writeModules("src/worksheet/generated", new Map([["fonts", source]]));
}
