// The files behind --dict, merged into one lexicon.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { type Lexicon, LexiconBuilder } from "../../core/words/lexicon.js";
import { checkListOptions, readWordList } from "../../lists/read.js";
import { type Report, reportLine, reportLines } from "../../lists/report.js";
import type { LoadPapa } from "../../lists/rows.js";
import type { AddWord } from "../../lists/tally.js";
import type { ListFormat, ListOptions } from "../../lists/types.js";
import { type Args, badInput } from "../args/command.js";
import { note } from "../terminal/output.js";
import { nameOf, naming, readBytes } from "./read-file.js";

const loadPapa: LoadPapa = () => createRequire(import.meta.url)("papaparse");

export type Detail = "brief" | "full";

/** Says how each file was read: in full, or in at most one line for them all. */
export async function readDicts(args: Args, detail: Detail): Promise<Lexicon> {
  const options = optionsOf(args);
  const builder = new LexiconBuilder();
  const add: AddWord = (word, frequency) => builder.add(word, frequency);
  const news: string[] = [];
  for (const path of new Set(args.all("dict"))) {
    const report = await naming(path, () => readDict(path, options, add));
    const line = reportLine(report);
    if (detail === "full") note(`${nameOf(path)}: ${reportLines(report).join("\n  ")}`);
    else if (line) news.push(`${nameOf(path)}: ${line}`);
  }
  if (news.length > 0) note(news.join(" "));
  return builder.build();
}

function optionsOf(args: Args): ListOptions {
  const options = {
    format: args.text("format") as ListFormat | undefined,
    columns: args.items("column"),
    encoding: args.text("encoding"),
    skipCapitalized: args.has("skip-capitalized"),
  };
  if (args.has("column") && options.columns.length === 0) {
    throw badInput("--column needs a heading or a number, as in --column word.");
  }
  checkListOptions(options);
  return options;
}

async function readDict(path: string, options: ListOptions, add: AddWord): Promise<Report> {
  const stem = path.slice(0, -4);
  if (/\.aff$/i.test(path))
    throw badInput("This holds a Hunspell dictionary's rules. Give its .dic file instead.");
  const mayBeHunspell = /\.dic$/i.test(path) && !options.format && options.columns?.length === 0;
  const aff = mayBeHunspell && [`${stem}.aff`, `${stem}.AFF`].find((name) => existsSync(name));
  if (aff) return (await import("./hunspell.js")).readHunspell(path, aff, options, add);
  return readWordList(await readBytes(path), options, add, loadPapa);
}
