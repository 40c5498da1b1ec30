// A PDF or an SVG lists its puzzles' ends where nobody sees them, so that --exclude can read it.

import type { SheetPuzzle } from "./sheet.js";

/** It is plain ASCII with no bracket or quote, and so stays as it is in either kind of file. */
export function listEnds(puzzles: readonly SheetPuzzle[]): string {
  const spell = (word: string): string =>
    encodeURIComponent(word).replace(/[()']/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `ends:${puzzles.map(({ ladder }) => `${spell(ladder[0]!)}+${spell(ladder.at(-1)!)}`).join(",")}`;
}

export function endsListedIn(file: string): string[][] {
  const pairs = [...file.matchAll(/(?:obj\n\(|data-puzzle=")ends:([\w%+,.!~*-]+)/g)].flatMap(([, list]) =>
    list!.split(","),
  );
  // Unlike decodeURIComponent, this never throws.
  return pairs.map((pair) => new URLSearchParams(`ends=${pair}`).get("ends")!.split(" "));
}
