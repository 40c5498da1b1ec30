import regularUrl from "dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url";
import boldUrl from "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf?url";
import type { Sheet } from "../../../src/jobs/input.js";
import { printSheet } from "../../../src/jobs/print-sheet.js";

async function bytesAt(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

export async function renderPdf(sheet: Sheet): Promise<Blob> {
  const [regular, bold] = await Promise.all([bytesAt(regularUrl), bytesAt(boldUrl)]);
  const bytes = await printSheet(sheet, { regular, bold });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/pdf" });
}
