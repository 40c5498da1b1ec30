// The spelling words that are on no ladder, each as a line and its clue.

import { sheetSentences } from "../../languages/sheet-sentences.js";
import { whyUnprintable } from "../characters.js";
import { practiceBank, practiceRows, type Row } from "../rows.js";
import type { Sheet } from "../sheet.js";
import { type Block, type Mark, moved, paragraph, space, stack } from "./marks.js";

const LINE_WIDTH = 190;
const GAP = 12;
/** So many stay together on a page. */
const ROWS_IN_BLOCK = 5;

/** A word that the font lacks is named among the sheet's faults. */
export function printedPractice(sheet: Sheet): Row[] {
  return practiceRows(sheet).filter(({ spelling }) => !whyUnprintable("word", spelling));
}

export function practiceBlocks(sheet: Sheet, width: number): Block[] {
  const say = sheetSentences(sheet.language);
  const rows = printedPractice(sheet);
  const [size, least] = sheet.large ? [15, 40] : [11, 28];
  function line({ clue }: Row): Block {
    const text = paragraph(clue, { size }, width - LINE_WIDTH - GAP);
    const height = Math.max(least, text.height + size);
    const rule: Mark = { kind: "rule", x: 0, y: height - 2, width: LINE_WIDTH, dotted: false };
    return { width, height, marks: [rule, ...moved(text.marks, LINE_WIDTH + GAP, height - text.height)] };
  }

  const blocks: Block[] = [];
  for (let at = 0; at < rows.length; at += ROWS_IN_BLOCK) {
    const some = rows.slice(at, at + ROWS_IN_BLOCK);
    const words = practiceBank(sheet, some);
    const heading = paragraph(at === 0 ? say.alsoPractise : "", { size: size + 2, bold: true }, width);
    const bank = paragraph(
      words.length > 0 ? `${say.wordBank} ${words.join(", ")}` : "",
      { size: size + 1 },
      width,
    );
    blocks.push(stack([heading, space(2), bank, ...some.map(line)]));
  }
  return blocks;
}
