// Ladders for a terminal.

import { printable } from "../../core/text.js";
import { lengthOf } from "../../core/words/word.js";
import type { Move } from "../../index.js";
import { movedTiles, removedLetter, type Tile } from "../../messages/tiles.js";
import { isTerminal, paint, print, printJson } from "./output.js";

/** Marked letters stand in brackets, so that they show without colour too. */
export function drawTiles(tiles: readonly Tile[]): string {
  return tiles
    .map(({ letter, marked }) =>
      marked ? paint(["bold", "green"], `[${printable(letter)}]`) : ` ${printable(letter)} `,
    )
    .join("");
}

/** A terminal gets it drawn. A pipe gets one line or, with clues, a word and its clue per line. */
export function printLadder(
  ladder: readonly string[],
  moves: readonly Move[],
  clues?: ReadonlyMap<string, string>,
): void {
  if (isTerminal()) print(drawLadder(ladder, moves, clues));
  else if (clues) for (const word of ladder) print(`${printable(word)}\t${clues.get(word) ?? ""}`);
  else print(ladderLine(ladder));
}

/** Downwards, with each moved letter marked, and a remark beside each word that has one. */
function drawLadder(
  ladder: readonly string[],
  moves: readonly Move[],
  remarks?: ReadonlyMap<string, string>,
): string {
  const width = ladder.reduce((most, word) => Math.max(most, lengthOf(word)), 0);
  const rows = ladder.map((word, i) => {
    const previous = ladder[i - 1];
    const tiles = movedTiles(previous, word, moves);
    const removed = removedLetter(previous, word);
    const remark = [removed && `-${removed}`, remarks?.get(word)].filter(Boolean).join("  ");
    const beside = remark && `${"   ".repeat(width - tiles.length)}  ${paint("dim", printable(remark))}`;
    return ` ${drawTiles(tiles)}${beside}`.trimEnd();
  });
  return rows.join("\n");
}

/** On one line, as a pipe gets it. */
export function ladderLine(ladder: readonly string[]): string {
  return printable(ladder.join(" "));
}

/** A line for each, as it is found. */
export function printLadders(
  ladders: Iterable<string[]>,
  { limit, json }: { limit?: number; json: boolean },
): void {
  let listed = 0;
  for (const ladder of ladders) {
    if (json) printJson(ladder);
    else print(ladderLine(ladder));
    if (++listed === limit) return;
  }
}

/** As indented lines that fit a terminal. */
export function wrap(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items.map(printable)) {
    const fits = lines.length > 0 && lines.at(-1)!.length + item.length < 78;
    lines.push(`${fits ? lines.pop() : " "} ${item}`);
  }
  return lines;
}
