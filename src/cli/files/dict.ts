// The word lists behind --dict or --include-file, merged into one lexicon.

import { existsSync } from "node:fs";
import type { Lexicon } from "../../index.js";
import { badList } from "../../jobs/input.js";
import { type ListFile, readLists } from "../../jobs/read-lists.js";
import type { ListFormat, ListOptions } from "../../lists.js";
import { reportLine, reportLines } from "../../messages/list-report.js";
import { printable } from "../../messages/text.js";
import { type Args, badInput } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { note } from "../terminal/output.js";
import { fileAt } from "./read-file.js";

export type Detail = "brief" | "full";

/** Says how each file was read: in full, or in at most one line for them all. */
export async function readListFiles(
  paths: readonly string[],
  options: ListOptions,
  detail: Detail,
): Promise<Lexicon> {
  const files = [...new Set(paths)].map((path) => listAt(path, options));
  const { list, reports } = await readLists(files, options, flagName);
  const news: string[] = [];
  for (const report of reports) {
    const line = reportLine(report, flagName);
    if (detail === "full") note(`${report.name}: ${reportLines(report, flagName).join("\n  ")}`);
    else if (line) news.push(`${report.name}: ${line}`);
  }
  if (news.length > 0) note(news.join(" "));
  return list;
}

export function listOptionsOf(args: Args): ListOptions {
  const columns = args.items("column");
  if (args.has("column") && columns.length === 0) {
    throw badInput("--column needs a heading or a number, as in --column word.");
  }
  return {
    format: args.text("format") as ListFormat | undefined,
    columns,
    encoding: args.text("encoding"),
    skipCapitalized: args.has("skip-capitalized"),
  };
}

function listAt(path: string, options: ListOptions): ListFile {
  const file = fileAt(path);
  if (/\.aff$/i.test(path)) {
    throw badInput(`${file.name}: This holds a Hunspell dictionary's rules. Give its .dic file instead.`);
  }
  const stem = path.slice(0, -4);
  const mayBeHunspell = /\.dic$/i.test(path) && !options.format && !options.columns?.length;
  const aff = mayBeHunspell && [`${stem}.aff`, `${stem}.AFF`].find((name) => existsSync(name));
  return aff ? { ...file, hunspell: { aff: fileAt(aff), expander: () => expanderOf(aff, path) } } : file;
}

/** The library opens the two files itself, so only the command can offer Hunspell. */
async function expanderOf(affPath: string, dicPath: string): Promise<(stem: string) => Iterable<string>> {
  const { IterableHunspellReader } = await import("hunspell-reader");
  const { aff } = await IterableHunspellReader.createFromFiles(affPath, dicPath).catch((error: unknown) => {
    throw badList(
      `Its .aff file cannot be read (${printable(String(error))}). Get a fresh copy of both files.`,
    );
  });
  return (stem) => new IterableHunspellReader({ aff, dic: [stem] });
}
