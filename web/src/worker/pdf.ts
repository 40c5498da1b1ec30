import type { Sheet } from "../../../src/jobs/input.js";
import { printSheet } from "../../../src/jobs/print-sheet.js";

/** The worker's script lies in assets/, beside the data. */
async function font(name: string): Promise<Uint8Array> {
  const response = await fetch(`../data/fonts/${name}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function renderPdf(sheet: Sheet): Promise<Blob> {
  const [regular, bold] = await Promise.all([font("DejaVuSans.ttf"), font("DejaVuSans-Bold.ttf")]);
  const bytes = await printSheet(sheet, { regular, bold });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
