// Lays a sheet out as a book: a title page, the rules, a section for each grade, and the answers.

import { bookSentences } from "../../languages/book-sentences.js";
import { sheetSentences } from "../../languages/sheet-sentences.js";
import { DIFFICULTIES } from "../../puzzle/difficulty.js";
import { gradeOf } from "../grades.js";
import { paperSize, type Room } from "../paper.js";
import type { Layout } from "../pdf/layout.js";
import { type Block, inHeights, type Mark, moved, paragraph, space, stack, widthOf } from "../pdf/marks.js";
import { practiceBlocks, printedPractice } from "../pdf/practice-block.js";
import type { Sheet } from "../sheet.js";
import { withSpelling } from "../spellings.js";
import { type Part, rulesPage, titlePage } from "./front.js";
import { bound, gutterFor, type Page, roomIn } from "./pages.js";
import { sectionPages } from "./section.js";

const FRONT_PAGES = 2;
const ANSWER = { size: 8.5, gap: 3.5, indent: 23, column: 125, between: 14 };

/** For a sheet that is in a book's order, and has no fault that stops a PDF. */
export function layOutBook(sheet: Sheet): Layout {
  // A wider gutter may take more pages, which may need a wider one still.
  for (let gutter = gutterFor(0); ; ) {
    const pages = pagesOf(sheet, roomIn(sheet, gutter));
    if (gutterFor(pages.length) <= gutter)
      return { ...paperSize(sheet.paper)!, pages: bound(sheet, pages, gutter) };
    gutter = gutterFor(pages.length);
  }
}

function pagesOf(sheet: Sheet, room: Room): Page[] {
  const [say, { grades, alsoPractise }] = [bookSentences(sheet.language), sheetSentences(sheet.language)];
  const body: Page[] = [];
  const parts: Part[] = [];
  function add(name: string, about: string, pages: Mark[][]): void {
    if (pages.length > 0) parts.push({ name, about, page: FRONT_PAGES + body.length + 1 });
    body.push(...pages.map((marks) => ({ head: name, marks })));
  }

  for (const grade of [...DIFFICULTIES, undefined]) {
    const puzzles = sheet.puzzles.filter((puzzle) => gradeOf(puzzle) === grade);
    if (puzzles.length === 0) continue;
    const pages = sectionPages(sheet, puzzles, sheet.puzzles.indexOf(puzzles[0]!) + 1, room);
    if (grade) add(grades[grade], say.grades[grade], pages);
    else add(parts.length > 0 ? say.morePuzzles : say.ungraded, "", pages);
  }
  const named = parts.map(({ name }) => name).filter((name) => Object.values(grades).includes(name));
  add(
    alsoPractise,
    "",
    inHeights(practiceBlocks(sheet, room.width), room.height, 0).map((blocks) => stack(blocks).marks),
  );
  add(say.answers, "", answerPages(sheet, room));
  const pages = [
    { marks: titlePage(sheet, named, room) },
    { head: say.howToPlay, marks: rulesPage(sheet, parts, room) },
    ...body,
  ];
  // A leaf has two sides.
  return pages.length % 2 === 0 ? pages : [...pages, { marks: [] }];
}

function answerPages(sheet: Sheet, room: Room): Mark[][] {
  const { size, gap, indent, between } = ANSWER;
  const columns = Math.max(1, Math.floor((room.width + between) / (ANSWER.column + between)));
  const width = (room.width + between) / columns - between;
  const bold = { size, bold: true };
  function entry(label: string, words: string[]): Block {
    const text = paragraph(words.join(", "), { size }, width - indent);
    const number = moved(paragraph(label, bold, indent).marks, indent - 5 - widthOf(label, bold), 0);
    return { width, height: text.height + gap, marks: [...number, ...moved(text.marks, indent, 0)] };
  }
  const entries = [
    ...sheet.puzzles.map(({ ladder, spellings }, i) =>
      entry(
        `${i + 1}`,
        ladder.map((word) => withSpelling(spellings, word)),
      ),
    ),
    ...printedPractice(sheet).map(({ spelling }) => entry("", [spelling])),
  ];
  // A clue leaves one answer, so only a book without clues speaks of others.
  const hasOthers = !sheet.showClues && sheet.puzzles.some(({ otherAnswers }) => otherAnswers !== false);
  const remark = stack(
    hasOthers ? [paragraph(bookSentences(sheet.language).otherAnswers, { size }, room.width), space(8)] : [],
  );
  const full = inHeights(entries, room.height - remark.height, 0);
  return Array.from({ length: Math.ceil(full.length / columns) }, (_, page) => {
    // The last page's columns end level with each other.
    const own = full.slice(page * columns, (page + 1) * columns).flat();
    let height = stack(own).height / columns;
    while (inHeights(own, height, 0).length > columns) height++;
    const marks = inHeights(own, height, 0).flatMap((column, i) =>
      moved(stack(column).marks, i * (width + between), remark.height),
    );
    return [...remark.marks, ...marks];
  });
}
