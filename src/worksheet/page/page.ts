// A sheet as a page that pupils play: in a file of its own, or behind a link.

import { strFromU8, strToU8 } from "fflate";
import { WordLadderError } from "../../core/errors.js";
import { BEGINNERS_FONT } from "../pictures.js";
import { artOf } from "../rows.js";
import type { Sheet } from "../sheet.js";
import { readPictures, type Supplies } from "../supplies.js";
import { packSheet } from "./packed-sheet.js";

/** The page without a sheet, as it lies in the app's folder. */
const PUPILS_PAGE = "pupils.html";
/** Mail and class platforms cut longer links. */
export const LONGEST_LINK = 8000;
/** A QR code of this is about 7 cm wide. */
export const LONGEST_CODE = 1700;

export async function writePage(sheet: Sheet, { read }: Supplies): Promise<Uint8Array> {
  const page = strFromU8(await read(PUPILS_PAGE));
  if (!page.includes('data-sheet=""')) {
    throw new WordLadderError(
      "invalid-list",
      "The pupils' page could not be loaded. Check your connection, and try again.",
    );
  }
  // The file must need nothing else, so it carries its own pictures and type.
  const { names, needsFont } = artOf(sheet);
  const pictures = btoa(JSON.stringify(await readPictures(read, names)));
  const font = needsFont ? btoa(strFromU8(await read(`${BEGINNERS_FONT}.woff2`), true)) : "";
  const notices = [names.length > 0 && "pictures", needsFont && "andika"].flatMap((name) =>
    name ? read(`data/${name}-licence.txt`) : [],
  );
  const licences = (await Promise.all(notices)).map(
    (bytes) => `<!--\n${strFromU8(bytes).replace(/-{2,}/g, "-")}\n-->\n`,
  );
  const data = `data-sheet="${packSheet(sheet)}" data-pictures="${pictures}" data-font="${font}"`;
  return strToU8(page.replace('data-sheet=""', data).replace("</body>", () => `${licences.join("")}</body>`));
}

/** `app` is the address of any page of the hosted app. */
export function pupilsLink(sheet: Sheet, app: string): string {
  return new URL(`${PUPILS_PAGE}#${packSheet(sheet)}`, app).href;
}
