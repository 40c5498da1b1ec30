import { strFromU8 } from "fflate";
import type { Online } from "./pdf/layout.js";
import { PICTURES_FILE, type Pictures } from "./pictures.js";

/** What an output needs of the front end. */
export interface Supplies {
  /** A file of the built app, by its path in dist/web. */
  read(path: string): Promise<Uint8Array>;
  /** Without it a PDF has no date, and the same sheet is the same bytes. */
  date?: Date;
  online?: Online;
}

/** Those of these names. With no name, the file is not read. */
export async function readPictures(read: Supplies["read"], names: readonly string[]): Promise<Pictures> {
  if (names.length === 0) return {};
  const all: Pictures = JSON.parse(strFromU8(await read(PICTURES_FILE)));
  return Object.fromEntries(names.map((name) => [name, all[name]!]));
}
