import type { Command } from "./command.js";

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export function mainHelp(summaries: readonly (readonly [string, string])[]): string {
  return [
    "Solve word ladders and make fair puzzles: cold, cord, card, ward, warm.",
    "",
    "Usage: word-ladder COMMAND [options]",
    "",
    "Commands:",
    ...columns(summaries),
    "",
    "Examples:",
    "  word-ladder solve cold warm",
    "  word-ladder solve --help",
  ].join("\n");
}

export function commandHelp(name: string, summary: string, command: Command): string {
  const flags = Object.entries(command.flags).map(
    ([flag, { value, help }]) => [`--${flag}${value ? ` ${value}` : ""}`, help] as const,
  );
  return [
    `${summary}.`,
    "",
    ...command.usage.map((form, i) => `${i === 0 ? "Usage:" : "      "} word-ladder ${name} ${form}`),
    ...(command.about ? ["", command.about] : []),
    "",
    "Options:",
    ...columns(flags),
    "",
    "Examples:",
    ...command.examples.flatMap(([args, what]) => [`  # ${what}`, `  word-ladder ${name} ${args}`.trimEnd()]),
  ].join("\n");
}
