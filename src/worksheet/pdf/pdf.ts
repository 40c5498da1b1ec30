// Draws a layout with pdfkit. It keeps to what the Node and browser builds share: fonts come as
// bytes, no standard font is touched, and the output is gathered from events.

import PDFDocument from "pdfkit";
import type { Sheet } from "../sheet.js";
import type { SheetWording } from "../wording.js";
import { layOut } from "./layout.js";
import type { Mark, Ruler, Style } from "./marks.js";

/** The bytes of DejaVuSans.ttf and DejaVuSans-Bold.ttf. */
export interface Fonts {
  regular: Uint8Array;
  bold: Uint8Array;
}

type Document = InstanceType<typeof PDFDocument>;

/** A child who counts letters should see f and i apart. pdfkit's types know only the list form. */
const NO_LIGATURES = { features: { liga: false } as unknown as [] };

/** Throws a `WordLadderError` if something would not fit, or would not print as typed. */
export async function renderWorksheet(
  sheet: Sheet,
  wording: SheetWording,
  fonts: Fonts,
): Promise<Uint8Array> {
  // An empty name stops Helvetica from loading.
  const info = { Creator: "word-ladder", CreationDate: sheet.date ?? new Date(0) };
  const document = new PDFDocument({ autoFirstPage: false, font: "", info });
  // pdfkit must have a date, but writes only the fields that it can list.
  if (!sheet.date) Object.defineProperty(document.info, "CreationDate", { enumerable: false });
  document.registerFont("regular", fonts.regular).registerFont("bold", fonts.bold);
  const { title, width, height, pages } = layOut(sheet, wording, rulerOf(document));
  document.info.Title = title;
  for (const marks of pages) {
    document.addPage({ size: [width, height], margin: 0 });
    for (const mark of marks) draw(document, mark);
  }
  return bytesOf(document);
}

function styled(document: Document, { size, bold }: Style): Document {
  return document.font(bold ? "bold" : "regular").fontSize(size);
}

function rulerOf(document: Document): Ruler {
  // Shaping is the slow part, so each word is measured once, at size 1.
  const widths = new Map<string, number>();
  function wordWidth(word: string, bold = false): number {
    const key = `${bold} ${word}`;
    if (!widths.has(key))
      widths.set(key, styled(document, { size: 1, bold }).widthOfString(word, NO_LIGATURES));
    return widths.get(key)!;
  }
  return {
    width: (text, { size, bold }) =>
      size * text.split(/( )/).reduce((sum, word) => sum + wordWidth(word, bold), 0),
  };
}

function draw(document: Document, mark: Mark): void {
  const { x, y } = mark;
  if (mark.kind === "text") {
    styled(document, mark.style).text(mark.text, x, y, {
      ...NO_LIGATURES,
      lineBreak: false,
      baseline: "alphabetic",
    });
    return;
  }
  document.save();
  if (mark.kind === "code") {
    const { square, rows } = mark;
    for (const [row, squares] of rows.entries()) {
      for (const [column, black] of squares.entries()) {
        if (black) document.rect(x + column * square, y + row * square, square, square);
      }
    }
    document.fill("black").link(x, y, rows.length * square, rows.length * square, mark.link);
  } else if (mark.kind === "box") {
    // A heavy line stays inside its box, and survives a photocopier.
    const inset = mark.look === "marked" ? 1.25 : 0;
    document
      .lineWidth(1 + 2 * inset)
      .rect(x + inset, y + inset, mark.side - 2 * inset, mark.side - 2 * inset);
    if (mark.look === "given") document.fillAndStroke("#e8e8e8", "black");
    else document.stroke();
  } else {
    if (mark.dotted) document.dash(1, { space: 2.5 });
    document.lineWidth(mark.dotted ? 0.4 : 0.7).moveTo(x, y);
    document.lineTo(x + mark.width, y).stroke();
  }
  document.restore();
}

async function bytesOf(document: Document): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  await new Promise((resolve, reject) => {
    document.on("data", (chunk: Uint8Array) => chunks.push(chunk));
    document.on("end", resolve).on("error", reject).end();
  });
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
