// The pictures and the beginner's type. A file carries its own, and a link fetches them from beside the page.

import {
  BEGINNERS_FONT,
  PICTURE_SIDE,
  PICTURES_FILE,
  type Picture,
  type Pictures,
} from "../../../src/worksheet/pictures.js";
import { artOf } from "../../../src/worksheet/rows.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";

/** Not every device has the emoji. */
export const SPEAKER: Picture = [
  ["M3 12h6l8-7v22l-8-7H3zM20 11a6 6 0 010 10zM22 5a12 12 0 010 22v-3a9.3 9.3 0 000-16z", "nonzero"],
];

/** If the pictures cannot be had, the written clues stand in. */
export async function loadArt(sheet: Sheet, { pictures, font }: DOMStringMap): Promise<Pictures> {
  const { names, needsFont } = artOf(sheet);
  const address = font ? `data:font/woff2;base64,${font}` : `${BEGINNERS_FONT}.woff2`;
  if (needsFont)
    document.fonts.add(new FontFace("Andika", `url(${address})`, { weight: "100 900", display: "swap" }));
  if (pictures) return JSON.parse(atob(pictures));
  return names.length === 0
    ? {}
    : fetch(PICTURES_FILE)
        .then((response) => response.json())
        .catch(() => ({}));
}

export function drawPicture(picture: Picture): SVGElement {
  const part = (tag: string): SVGElement => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = part("svg");
  svg.setAttribute("viewBox", `0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`);
  svg.setAttribute("aria-hidden", "true");
  for (const [path, rule] of picture) {
    const shape = svg.appendChild(part("path"));
    shape.setAttribute("d", path);
    shape.setAttribute("fill-rule", rule);
  }
  return svg;
}
