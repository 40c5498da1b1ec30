// Draws a layout with pdfkit. It keeps to what the Node and browser builds share: fonts come as
// bytes, no standard font is touched, and the output is gathered from events.

import PDFDocument from "pdfkit";
import { layOutBook } from "../book/book.js";
import { tidy } from "../characters.js";
import { listEnds } from "../listed-ends.js";
import { BEGINNERS_FONT, PICTURE_SIDE, type Pictures } from "../pictures.js";
import { artOf } from "../rows.js";
import type { Sheet } from "../sheet.js";
import { readPictures, type Supplies } from "../supplies.js";
import { titleOf } from "../wording.js";
import { layOut } from "./layout.js";
import type { Mark } from "./marks.js";

type Document = InstanceType<typeof PDFDocument>;

/** A child who counts letters should see f and i apart. pdfkit's types know only the list form. */
const NO_LIGATURES = { features: { liga: false } as unknown as [] };

export async function writePdf(sheet: Sheet, { read, date, online }: Supplies): Promise<Uint8Array> {
  const fonts = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) => read(`data/fonts/${name}`));
  const [regular, bold] = await Promise.all(fonts);
  // An empty name stops Helvetica from loading.
  const info = {
    Creator: "word-ladder",
    CreationDate: date ?? new Date(0),
    Puzzles: listEnds(sheet.puzzles),
  };
  const document = new PDFDocument({ autoFirstPage: false, font: "", info });
  // pdfkit must have a date, but writes only the fields that it can list.
  if (!date || sheet.book) Object.defineProperty(document.info, "CreationDate", { enumerable: false });
  if (sheet.book) delete document.info.Creator;
  document.registerFont("regular", regular!).registerFont("bold", bold!);
  const { names, needsFont } = artOf(sheet);
  if (needsFont) document.registerFont("beginner", await read(`${BEGINNERS_FONT}.woff`));
  const pictures = await readPictures(read, names);
  const { width, height, pages } = sheet.book ? layOutBook(sheet) : layOut(sheet, online);
  document.info.Title = tidy(titleOf(sheet));
  for (const marks of pages) {
    document.addPage({ size: [width, height], margin: 0 });
    for (const mark of marks) draw(document, mark, pictures);
  }
  return bytesOf(document);
}

function draw(document: Document, mark: Mark, pictures: Pictures): void {
  const { x, y } = mark;
  if (mark.kind === "text" || mark.kind === "grapheme") {
    if (mark.kind === "text") document.font(mark.style.bold ? "bold" : "regular").fontSize(mark.style.size);
    else document.font("beginner").fontSize(mark.size);
    const left = mark.kind === "text" ? x : x - document.widthOfString(mark.text, NO_LIGATURES) / 2;
    document.text(mark.text, left, y, { ...NO_LIGATURES, lineBreak: false, baseline: "alphabetic" });
    return;
  }
  document.save();
  if (mark.kind === "picture") {
    document.translate(x, y).scale(mark.side / PICTURE_SIDE);
    for (const [path, rule] of pictures[mark.name]!) document.path(path).fill("black", rule);
  } else if (mark.kind === "link") {
    document.lineWidth(1.2).moveTo(x, y);
    document.quadraticCurveTo(x + mark.width / 2, y + 2 * mark.depth, x + mark.width, y).stroke();
  } else if (mark.kind === "code") {
    const { square, rows } = mark;
    for (const [row, squares] of rows.entries()) {
      for (const [column, black] of squares.entries()) {
        if (black) document.rect(x + column * square, y + row * square, square, square);
      }
    }
    document.fill("black").link(x, y, rows.length * square, rows.length * square, mark.link);
  } else if (mark.kind === "box") {
    // A heavy line stays inside its box, and survives a photocopier.
    const inset = mark.look === "marked" ? mark.side / 30 : 0;
    document
      .lineWidth(1 + 2 * inset)
      .rect(x + inset, y + inset, mark.width - 2 * inset, mark.side - 2 * inset);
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
  return new Uint8Array(await new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer());
}
