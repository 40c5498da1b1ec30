// A puzzle or its answer as an SVG, cropped to its content. Its letters are outlines, so it needs no font.

import { strToU8 } from "fflate";
import { create, type Font } from "fontkit";
import { inXml } from "../../core/text.js";
import { tidy } from "../characters.js";
import { listEnds } from "../listed-ends.js";
import { barePuzzle, narrowest, placedAt } from "../pdf/bare-puzzle.js";
import { bareLadder, type Scale } from "../pdf/ladder-boxes.js";
import { type Block, type Mark, widthOf } from "../pdf/marks.js";
import { BEGINNERS_FONT, PICTURE_SIDE, type Pictures } from "../pictures.js";
import { artOf } from "../rows.js";
import { hasWrittenClues, type Sheet, type SheetPuzzle } from "../sheet.js";
import { readPictures, type Supplies } from "../supplies.js";
import { titleOf } from "../wording.js";

const SCALE: Scale = { box: 24, clue: 10, move: 8 };
const LARGE_SCALE: Scale = { box: 36, clue: 14, move: 11 };
/** In ems. A longer clue wraps. */
const LONGEST_LINE = 22;

interface Kit {
  fonts: Record<"regular" | "bold" | "beginner", Font | undefined>;
  pictures: Pictures;
}

/** An element, and the box around its ink. */
interface Shape {
  svg: string;
  edges: [left: number, top: number, right: number, bottom: number];
}

export type DrawPuzzle = (puzzle: SheetPuzzle, solved: boolean) => Uint8Array;

export async function svgArtist(sheet: Sheet, { read }: Supplies): Promise<DrawPuzzle> {
  const { names, needsFont } = artOf(sheet);
  const font = async (path: string): Promise<Font> => create(await read(path)) as Font;
  const kit: Kit = {
    fonts: {
      regular: await font("data/fonts/DejaVuSans.ttf"),
      bold: await font("data/fonts/DejaVuSans-Bold.ttf"),
      beginner: needsFont ? await font(`${BEGINNERS_FONT}.woff`) : undefined,
    },
    pictures: await readPictures(read, names),
  };
  const title = inXml(tidy(titleOf(sheet)));

  return (puzzle, solved) => {
    const shapes = blockOf(sheet, puzzle, solved).marks.flatMap((mark) => shapesOf(mark, kit));
    const [left, top] = [0, 1].map((side) =>
      Math.floor(Math.min(...shapes.map(({ edges }) => edges[side]!))),
    );
    const [right, bottom] = [2, 3].map((side) =>
      Math.ceil(Math.max(...shapes.map(({ edges }) => edges[side]!))),
    );
    const [width, height] = [right! - left!, bottom! - top!];
    const size = `width="${width}pt" height="${height}pt" viewBox="${left} ${top} ${width} ${height}"`;
    const lines = [
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} data-puzzle="${listEnds([puzzle])}">`,
      `<title>${title}</title>`,
      ...shapes.map(({ svg }) => svg),
      "</svg>\n",
    ];
    return strToU8(lines.join("\n"));
  };
}

/** An answer is the boxes alone. A puzzle is as wide as its longest clue. */
function blockOf(sheet: Sheet, puzzle: SheetPuzzle, solved: boolean): Block {
  const placed = placedAt(sheet, puzzle, sheet.large ? LARGE_SCALE : SCALE);
  if (solved) return bareLadder({ ...placed, rows: placed.rows.map((row) => ({ ...row, solved })) });
  const ems = Math.max(
    ...placed.rows.flatMap(({ clue, order }) => [clue, order].map((text) => widthOf(text, { size: 1 }))),
  );
  const more = hasWrittenClues(sheet)
    ? Math.max(0, Math.min(ems, LONGEST_LINE) - 11.5) * placed.scale.clue
    : 0;
  return barePuzzle(placed, narrowest(placed) + more);
}

const short = (number: number): number => Number(number.toFixed(2));
const STROKE = 'fill="none" stroke="#000"';

function shapesOf(mark: Mark, { fonts, pictures }: Kit): Shape[] {
  const [x, y] = [short(mark.x), short(mark.y)];
  switch (mark.kind) {
    case "text":
      return outlines(mark.text, fonts[mark.style.bold ? "bold" : "regular"]!, mark.style.size, () => x, y);
    case "grapheme":
      return outlines(mark.text, fonts.beginner!, mark.size, (width) => x - width / 2, y);
    case "picture": {
      const paths = pictures[mark.name]!.map(([path, rule]) => `<path d="${path}" fill-rule="${rule}"/>`);
      const svg = `<g transform="translate(${x} ${y}) scale(${mark.side / PICTURE_SIDE})">${paths.join("")}</g>`;
      return [{ svg, edges: [x, y, x + mark.side, y + mark.side] }];
    }
    case "link": {
      const svg = `<path d="M${x} ${y}q${short(mark.width / 2)} ${short(2 * mark.depth)} ${short(mark.width)} 0" ${STROKE} stroke-width="1.2"/>`;
      return [{ svg, edges: [x, y, x + mark.width, y + mark.depth + 0.6] }];
    }
    case "box": {
      const inset = mark.look === "marked" ? mark.side / 30 : 0;
      const place = `x="${short(x + inset)}" y="${short(y + inset)}" width="${short(mark.width - 2 * inset)}" height="${short(mark.side - 2 * inset)}"`;
      const svg = `<rect ${place} fill="${mark.look === "given" ? "#e8e8e8" : "#fff"}" stroke="#000" stroke-width="${short(1 + 2 * inset)}"/>`;
      return [{ svg, edges: [x - 0.5, y - 0.5, x + mark.width + 0.5, y + mark.side + 0.5] }];
    }
    case "rule": {
      const line = mark.dotted ? 'stroke-width="0.4" stroke-dasharray="1 2.5"' : 'stroke-width="0.7"';
      return [
        {
          svg: `<path d="M${x} ${y}h${short(mark.width)}" ${STROKE} ${line}/>`,
          edges: [x, y - 0.4, x + mark.width, y + 0.4],
        },
      ];
    }
    case "code":
      return [];
  }
}

function outlines(
  text: string,
  font: Font,
  size: number,
  leftOf: (width: number) => number,
  baseline: number,
): Shape[] {
  const scale = size / font.unitsPerEm;
  const { glyphs, positions, advanceWidth } = font.layout(text, { liga: false });
  let x = leftOf(advanceWidth * scale);
  return glyphs.flatMap((glyph, i): Shape[] => {
    const { xAdvance, xOffset, yOffset } = positions[i]!;
    const path = glyph.path.transform(scale, 0, 0, -scale, x + xOffset * scale, baseline - yOffset * scale);
    x += xAdvance * scale;
    const { minX, minY, maxX, maxY } = path.bbox;
    return path.commands.length > 0
      ? [{ svg: `<path d="${path.toSVG()}"/>`, edges: [minX, minY, maxX, maxY] }]
      : [];
  });
}
