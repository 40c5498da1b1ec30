// A sheet as a PDF. This brings in pdfkit, which is large and slow to load, so import it only when it is needed.

import { sheetWording } from "../../messages/worksheet.js";
import { type Fonts, renderWorksheet } from "../../worksheet/pdf/pdf.js";
import type { Sheet } from "../../worksheet/sheet.js";

export function printSheet(sheet: Sheet, fonts: Fonts): Promise<Uint8Array> {
  return renderWorksheet(sheet, sheetWording(sheet.language), fonts);
}
