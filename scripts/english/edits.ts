// Reads the editable inputs in data/english/edits: words apart by spaces or lines, `#` to comment.

import { readFileSync } from "node:fs";

const FOLDER = new URL("../../data/english/edits/", import.meta.url);

export function readEdits(name: string): Set<string> {
  const text = readFileSync(new URL(`${name}.txt`, FOLDER), "utf8");
  const words = text.replace(/#.*/g, "").match(/\S+/g) ?? [];
  const misfit = words.find((word) => !/^[a-z]+$/.test(word));
  if (misfit) throw new Error(`"${misfit}" in edits/${name}.txt is not a word. Use only the letters a to z.`);
  return new Set(words);
}

/** Refuses a word that two files claim, since one of the two edits would silently do nothing. */
export function checkNoOverlap(names: readonly string[]): void {
  const owners = new Map<string, string>();
  for (const name of names) {
    for (const word of readEdits(name)) {
      const owner = owners.get(word);
      if (owner) throw new Error(`"${word}" is in edits/${owner}.txt and edits/${name}.txt. Keep it in one.`);
      owners.set(word, name);
    }
  }
}
