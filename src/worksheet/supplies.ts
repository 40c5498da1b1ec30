import type { Online } from "./pdf/layout.js";

/** What an output needs of the front end. */
export interface Supplies {
  /** A file of the built app, by its path in dist/web. */
  read(path: string): Promise<Uint8Array>;
  /** Without it a PDF has no date, and the same sheet is the same bytes. */
  date?: Date;
  online?: Online;
}
