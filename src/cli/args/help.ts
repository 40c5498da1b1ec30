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
  const { flags, groups } = command;
  const names = Object.keys(flags);
  const lines = columns(
    names.map((flag) => [`--${flag} ${flags[flag]!.value ?? ""}`.trim(), flags[flag]!.help]),
  );
  const examples = command.examples.map(([args, what]) => [
    `  # ${what}`,
    `  word-ladder ${name} ${args}`.trimEnd(),
  ]);
  const grouped = groups?.flatMap((group) => {
    const own = group.flags ?? names.filter((flag) => !groups.some((other) => other.flags?.includes(flag)));
    const shown = examples.splice(0, group.examples).flat();
    return [
      "",
      `${group.title}:`,
      ...shown,
      ...(shown.length > 0 ? [""] : []),
      ...own.map((flag) => lines[names.indexOf(flag)]!),
    ];
  });
  return [
    `${summary}.`,
    "",
    ...command.usage.map((form, i) => `${i === 0 ? "Usage:" : "      "} word-ladder ${name} ${form}`),
    ...(command.about ? ["", command.about] : []),
    ...(grouped ?? ["", "Options:", ...lines, "", "Examples:", ...examples.flat()]),
  ].join("\n");
}
