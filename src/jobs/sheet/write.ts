// A sheet as the bytes of one of its outputs.

import { faultsOf, type Output, type SheetFault, stops } from "../../worksheet/faults.js";
import { inBookOrder } from "../../worksheet/grades.js";
import type { Sheet } from "../../worksheet/sheet.js";
import type { Supplies } from "../../worksheet/supplies.js";

type Writer = (sheet: Sheet, supplies: Supplies) => Promise<Uint8Array>;

/** Each loads only when it is wanted, since pdfkit is large and slow to load. */
const WRITERS: Record<Output, () => Promise<Writer>> = {
  pdf: async () => (await import("../../worksheet/pdf/pdf.js")).writePdf,
  page: async () => (await import("../../worksheet/page/page.js")).writePage,
  file: async () => (await import("../../worksheet/file/write.js")).writeFile,
  csv: async () => (await import("../../worksheet/art/table.js")).writeTable,
  zip: async () => (await import("../../worksheet/art/zip.js")).writeZip,
  svg: async () => firstPuzzle(false),
  answer: async () => firstPuzzle(true),
};

function firstPuzzle(solved: boolean): Writer {
  return async (sheet, supplies) => {
    const { svgArtist } = await import("../../worksheet/art/svg.js");
    return (await svgArtist(sheet, supplies))(sheet.puzzles[0]!, solved);
  };
}

/** It has no bytes if a fault stops the output. */
export async function writeSheet(
  sheet: Sheet,
  output: Output,
  supplies: Supplies,
): Promise<{ faults: SheetFault[]; bytes?: Uint8Array }> {
  const faults = faultsOf(sheet);
  if (faults.some((fault) => stops(fault, output))) return { faults };
  return { faults, bytes: await (await WRITERS[output]())(inBookOrder(sheet), supplies) };
}
