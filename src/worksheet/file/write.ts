// A sheet as a `--puzzles` file. Its title and options go in a comment, which any release passes over.

import { blanksOf, PAPERS, type Sheet } from "../sheet.js";

const FLAGS = ["showClues", "wordBank", "hideLast", "shuffle", "large"] as const;

export type SheetSettings = Pick<Sheet, "title" | "paper" | (typeof FLAGS)[number]>;

export function writePuzzleFile(sheet: Sheet): string {
  const settings = Object.fromEntries(
    (["title", "paper", ...FLAGS] as const).map((name) => [name, sheet[name]]),
  );
  const lines = sheet.puzzles.map(({ ladder, moves, clues, caption, difficulty, spellings }) => {
    // A blank that is left out would get the built-in clue.
    const all = new Map([...blanksOf(ladder, sheet).map((word) => [word, ""] as const), ...clues]);
    return JSON.stringify({
      ladder,
      moves,
      clues: Object.fromEntries(all),
      caption,
      difficulty,
      language: sheet.language,
      spellings: spellings && Object.fromEntries(spellings),
    });
  });
  return [`# sheet: ${JSON.stringify(settings)}`, ...lines, ""]
    .join("\n")
    .replace(/[\u0085\u2028\u2029]/g, " ");
}

/** Those that the file has, and that make sense. */
export function settingsIn(text: string): Partial<SheetSettings> {
  let found: Record<string, unknown>;
  try {
    found = Object(JSON.parse(/^# sheet: (.*)/m.exec(text)?.[1] ?? "{}"));
  } catch {
    return {};
  }
  const fits = ([name, value]: [string, unknown]): boolean =>
    name === "title"
      ? typeof value === "string"
      : name === "paper"
        ? PAPERS.some((paper) => paper === value)
        : FLAGS.some((flag) => flag === name) && typeof value === "boolean";
  return Object.fromEntries(Object.entries(found).filter(fits));
}
