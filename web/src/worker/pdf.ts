import { encode } from "uqr";
import { printSheet } from "../../../src/jobs/sheet/print-sheet.js";
import type { Sheet } from "../../../src/worksheet/sheet.js";

/** The worker's script lies in assets/, beside the data. */
async function font(name: string): Promise<Uint8Array> {
  const response = await fetch(`../data/fonts/${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** With a link, it gets a QR code. */
export async function renderPdf(sheet: Sheet, link: string | undefined): Promise<Blob> {
  const [regular, bold] = await Promise.all([font("DejaVuSans.ttf"), font("DejaVuSans-Bold.ttf")]);
  const online = link === undefined ? link : { link, code: encode(link, { ecc: "L", border: 4 }).data };
  const bytes = await printSheet({ ...sheet, online }, { regular, bold });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
