import { plural, quote } from "../core/text.js";
import { MAX_LETTERS } from "../core/words/word.js";
import type { Skipped } from "../lists/types.js";

const SKIPPED: Record<Skipped["reason"], [one: string, many: string]> = {
  "not-letters": ["entry that is not all letters", "entries that are not all letters"],
  "too-long": [`entry of over ${MAX_LETTERS} letters`, `entries of over ${MAX_LETTERS} letters`],
  capitalized: ["capitalized entry", "capitalized entries"],
  title: ["title or heading", "titles or headings"],
  comment: ["comment", "comments"],
};

export function countSkipped(reason: Skipped["reason"], count: number): string {
  return plural(count, ...SKIPPED[reason]);
}

export function describeSkipped({ reason, count, examples }: Skipped): string {
  return `${countSkipped(reason, count)}: ${examples.map(quote).join(", ")}${count > examples.length ? ", …" : ""}`;
}
