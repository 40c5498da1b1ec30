// A machine's speed drifts, so every figure is a median of ratios between runs made side by side.

import assert from "node:assert/strict";

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function medianRatio(times: readonly number[], baseline: readonly number[]): number {
  return median(times.map((time, round) => time / baseline[round]!));
}

/** In milliseconds. */
export function timed<T>(work: () => T): { time: number; result: T } {
  const start = performance.now();
  const result = work();
  return { time: performance.now() - start, result };
}

/** A different one goes first in each round. */
export function rotated<T>(items: readonly T[], round: number): T[] {
  return items.map((_, i) => items[(i + round) % items.length]!);
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`;
}

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeader(cells: readonly string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map(() => "---"));
}

export function collectGarbage(): void {
  assert.ok(globalThis.gc, "Run node with --expose-gc.");
  globalThis.gc();
}
