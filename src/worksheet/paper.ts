// The sizes of paper, in points (1/72 inch).

export interface Room {
  width: number;
  height: number;
}

const NAMED = new Map<string, Room>([
  ["a4", { width: 595.28, height: 841.89 }],
  ["letter", { width: 612, height: 792 }],
  ["a5", { width: 419.53, height: 595.28 }],
]);
const POINTS = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };

export const PAPER_CHOICES = "a4, letter, a5, or a size such as 6x9in or 150x210mm, from 4x6in to 18x18in";

/** Nothing if it is no paper, or beyond the limits. */
export function paperSize(paper: string): Room | undefined {
  const [, across, down, unit] = /^(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(in|cm|mm)$/.exec(paper) ?? [];
  if (!unit) return NAMED.get(paper);
  const [width, height] = [across, down].map((length) => Number(length) * POINTS[unit as "in"]) as [
    number,
    number,
  ];
  return width >= 4 * 72 && height >= 6 * 72 && Math.max(width, height) <= 18 * 72
    ? { width, height }
    : undefined;
}

/** From a size as it was typed: "6 × 9 in", "14,8x21cm" or "A5". */
export function paperNamed(typed: string): string | undefined {
  const paper = typed
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/×|by/, "x")
    .replaceAll(",", ".")
    .replace(/(?:"|inch(?:es)?)$/, "in");
  return paperSize(paper) && paper;
}
