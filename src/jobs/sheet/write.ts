// A sheet as the bytes of one of its outputs.

import { faultsOf, type Output, type SheetFault, stops } from "../../worksheet/faults.js";
import type { Sheet } from "../../worksheet/sheet.js";
import type { Supplies } from "../../worksheet/supplies.js";

type Writer = (sheet: Sheet, supplies: Supplies) => Promise<Uint8Array>;

/** Each loads only when it is wanted, since pdfkit is large and slow to load. */
const WRITERS: Record<Output, () => Promise<Writer>> = {
  pdf: async () => (await import("../../worksheet/pdf/pdf.js")).writePdf,
  page: async () => (await import("../../worksheet/page/page.js")).writePage,
  file: async () => (await import("../../worksheet/file/write.js")).writeFile,
};

/** It has no bytes if a fault stops the output. */
export async function writeSheet(
  sheet: Sheet,
  output: Output,
  supplies: Supplies,
): Promise<{ faults: SheetFault[]; bytes?: Uint8Array }> {
  const faults = faultsOf(sheet);
  if (faults.some((fault) => stops(fault, output))) return { faults };
  return { faults, bytes: await (await WRITERS[output]())(sheet, supplies) };
}
