// Packs the pictures of the phonics words into one file beside the data, as paths that pdfkit and a page both draw.

import { copyFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import svgpath from "svgpath";
import { LISTEN, PICTURES_FILE, type Picture } from "../src/worksheet/pictures.js";
import { DATA_FOLDER, dataLines, writeModules } from "./generated.js";

const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-high-contrast/icons.json");

function pictureOf(icon: string): Picture {
  // A clip path here is only the whole frame, which would print as a black square.
  const body: string = icons[icon].body.replace(/<defs>.*<\/defs>/s, "");
  if (body.includes("stroke")) throw new Error(`${icon} has strokes, and only filled paths are drawn.`);
  const isEvenOdd = (tag: string): boolean =>
    tag.includes("evenodd") || /<g [^>]*fill-rule="evenodd"/.test(body);
  return [...body.matchAll(/<path [^>]*?\bd="([^"]+)"[^>]*>/g)].map(([tag, path]) => [
    // pdfkit misreads some short forms.
    svgpath(path!).abs().unshort().unarc().round(2).rel().round(2).toString(),
    isEvenOdd(tag) ? "evenodd" : "nonzero",
  ]);
}

export function packPictures(): void {
  const rows = dataLines("english/pictures.txt").map((line) => line.split("\t") as [string, string]);
  const pictures = [...rows, [LISTEN, "ear"]].map(([word, icon]) => [word, pictureOf(icon!)]);
  writeFileSync(
    new URL(`../dist/web/${PICTURES_FILE}`, import.meta.url),
    JSON.stringify(Object.fromEntries(pictures)),
  );
  // A pupils' page carries these with it.
  for (const [name, licence] of [
    ["pictures", "web/licences/fluent-emoji.txt"],
    ["andika", "node_modules/@fontsource/andika/LICENSE"],
  ])
    copyFileSync(
      new URL(`../${licence}`, import.meta.url),
      new URL(`../${DATA_FOLDER}/${name}-licence.txt`, import.meta.url),
    );
  const words = JSON.stringify(rows.map(([word]) => word).join(" "));
  const source = `export const PICTURED: ReadonlySet<string> = new Set(${words}.split(" "));`;
  writeModules("src/languages/english/generated/pictures", new Map([["index", source]]));
}
