// The word lists behind --dict, merged into one lexicon.

import { existsSync } from "node:fs";
import { type ListFile, type ReadLists, readLists } from "../../jobs/files/read-lists.js";
import type { ListFormat, ListOptions } from "../../lists.js";
import { reportLine, reportLines } from "../../messages/list-report.js";
import { type Args, badInput } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { note } from "../terminal/output.js";
import { clearProgress, showProgress } from "../terminal/progress.js";
import { fileAt } from "./read-file.js";

export type Detail = "brief" | "full";

/** Says how each file was read: in full, or in at most one line for them all. */
export async function readListFiles(
  paths: readonly string[],
  options: ListOptions,
  detail: Detail,
  toLetters?: (text: string) => string,
): Promise<Omit<ReadLists, "reports">> {
  const files = [...new Set(paths)].map((path) => listAt(path, options));
  const { reports, ...read } = await readLists(files, options, toLetters).finally(clearProgress);
  const news: string[] = [];
  for (const report of reports) {
    const line = reportLine(report, flagName);
    if (detail === "full") note(`${report.name}: ${reportLines(report, flagName).join("\n  ")}`);
    else if (line) news.push(`${report.name}: ${line}`);
  }
  if (news.length > 0) note(news.join(" "));
  return read;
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

export function listAt(path: string, options: ListOptions): ListFile {
  const file = fileAt(path);
  if (/\.aff$/i.test(path)) {
    throw badInput(`${file.name}: This holds a Hunspell dictionary's rules. Give its .dic file instead.`);
  }
  const stem = path.slice(0, -4);
  const mayBeHunspell = /\.dic$/i.test(path) && !options.format && !options.columns?.length;
  const aff = mayBeHunspell && [`${stem}.aff`, `${stem}.AFF`].find((name) => existsSync(name));
  const onProgress = (done: number): void =>
    showProgress(`Forming the words of ${file.name}: ${Math.floor(100 * done)}%`);
  return aff ? { ...file, hunspell: { aff: fileAt(aff), onProgress } } : file;
}
