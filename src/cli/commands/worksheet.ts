import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { checkChoice } from "../../core/options.js";
import { plural, printable, quote, series } from "../../core/text.js";
import { CHAIN_MOVES } from "../../core/words/leaps.js";
import { naming } from "../../jobs/files/read-file.js";
import type { Batch } from "../../jobs/make/make-puzzles.js";
import { addLadders, USUAL_COUNT } from "../../jobs/sheet/make.js";
import { openSheet } from "../../jobs/sheet/open.js";
import { writeSheet } from "../../jobs/sheet/write.js";
import { unlessEnglish } from "../../languages/codes.js";
import { NO_ADULT_CLUES } from "../../messages/batch.js";
import { listFaults, whyWordBanks } from "../../messages/faults.js";
import { adviceOnLine, describeFile } from "../../messages/puzzle-file.js";
import { type Output, stops } from "../../worksheet/faults.js";
import { readSheetFile, type SheetFile } from "../../worksheet/file/read.js";
import {
  CLUE_KINDS,
  OPTION_NAMES,
  OPTIONS,
  type OptionName,
  type SheetOptions,
} from "../../worksheet/options.js";
import { PAPER_CHOICES, paperNamed } from "../../worksheet/paper.js";
import { isEmpty, MAX_PUZZLES, newSheet, type Sheet } from "../../worksheet/sheet.js";
import { type Args, badInput, type Command, type ExitStatus, type Flag } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { CHAIN_RULE_FLAGS, chainRulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { MAKER_FLAGS, noteBatch, noteSeed, puzzleRequestOf, showPlacing } from "../args/puzzle-flags.js";
import { packageFile } from "../files/package-file.js";
import { fileAt, textOf } from "../files/read-file.js";
import { checkSavable, saveFile } from "../files/save-file.js";
import { noteLanguageGuess } from "../terminal/advice.js";
import { note } from "../terminal/output.js";
import { clearProgress } from "../terminal/progress.js";

const ENDINGS: [RegExp, Output, wrote: string][] = [
  [/\.pdf$/i, "pdf", " and a key"],
  [/\.html?$/i, "page", " for pupils to play"],
  [/\.jsonl$/i, "file", ""],
  [/\.csv$/i, "csv", ""],
  [/\.svg$/i, "svg", ""],
  [/\.zip$/i, "zip", " as artwork and a table"],
];

const GENERATE_FLAGS: Record<string, Flag> = {
  count: {
    value: "N",
    help: `how many puzzles, up to ${MAX_PUZZLES} (default: ${USUAL_COUNT}, or what your own words need)`,
  },
  ...MAKER_FLAGS,
  ...CHAIN_RULE_FLAGS,
  moves: {
    ...CHAIN_RULE_FLAGS.moves!,
    help: `any of ${CHAIN_MOVES.join(", ")} (default: change; for your own words, leap; for phonics, sound)`,
  },
  ...WORD_FLAGS,
};

export const command: Command = {
  usage: ["--out FILE [options]"],
  flags: {
    out: {
      value: "FILE",
      help: "a .pdf to print, an .html page for pupils, or a .jsonl to edit or open in the app",
    },
    force: { help: "replace that file if it exists" },
    puzzles: {
      value: "FILE",
      help: "a saved sheet, your own ladders, or those of generate or solve, --json or not (- is standard input)",
    },
    ...Object.fromEntries(Object.values(OPTIONS).flatMap(({ flag }) => (flag ? [[flag.name, flag]] : []))),
    ...GENERATE_FLAGS,
  },
  groups: [
    {
      title: "For a class",
      flags: "out include include-file phonics theme count clues large word-bank title paper language".split(
        " ",
      ),
      examples: 2,
    },
    {
      title: "More for a class",
      flags: "letters chain hide-last shuffle no-clues vocabulary force".split(" "),
      examples: 3,
    },
    {
      title:
        "For a column or a book (--out also takes .svg for one puzzle, .csv, or .zip for every SVG and the CSV)",
      flags: ["book", "difficulty", "exclude", "unique"],
      examples: 2,
    },
    {
      title:
        'From your own ladders, a line each: cat cot dot, or {"ladder": ["cat", "cot", "dot"], "clues": {"cot": "A small bed"}}',
      flags: ["puzzles"],
      examples: 1,
    },
    { title: "To shape the ladders", flags: "length steps from to moves avoid seed".split(" "), examples: 0 },
    { title: "From your own word list", examples: 0 },
  ],
  examples: [
    ["--include because,friend,people --out week.pdf", "This week's spelling words"],
    ["--phonics sh --clues pictures --large --out sh.pdf", "For children who cannot read a clue yet"],
    ["--theme animals --vocabulary kids --out week.html", "A page to play on a tablet or whiteboard"],
    ["--language es --count 20 --out hoja.pdf", "In Spanish, with its instructions and clues"],
    ["--count 30 --vocabulary kids --out ladders.pdf", "Thirty puzzles with clues, and a key"],
    ["--book --paper 6x9in --count 100 --difficulty rising --clues adult --out book.pdf", "A book"],
    [
      "--count 90 --difficulty rising --no-clues --out spring.zip",
      "A quarter's artwork; next time, add --exclude spring.zip",
    ],
    ['--puzzles week1.jsonl --title "Week 1" --out week1.pdf', "Your own ladders and clues"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    args.exclusive(
      "puzzles",
      Object.keys(GENERATE_FLAGS).filter((flag) => flag !== "language" && flag !== "moves"),
    );
    const { out, output, wrote } = outOf(args);
    const options = optionsOf(args);
    const answerOut = output === "svg" ? out.replace(/\.svg$/i, "-answer$&") : undefined;
    for (const path of answerOut ? [out, answerOut] : [out]) checkSavable(path, args.has("force"));

    const { sheet, batch, file, notes } = args.has("puzzles")
      ? await opened(args, options)
      : await generated(args, options, output);
    if (answerOut && sheet.puzzles.length > 1)
      throw badInput(
        `An .svg holds one puzzle, and there are ${sheet.puzzles.length}. Name a .zip to get them all.`,
      );
    // Artwork and tables hold ladders only, and no words to practise.
    const isWritten = ["pdf", "page", "file"].includes(output) ? !isEmpty(sheet) : sheet.puzzles.length > 0;
    const nameOf = (index: number): string =>
      file ? `Line ${file.ladders[index]!.line}` : `Puzzle ${index + 1}`;
    const read = async (path: string): Promise<Uint8Array> => readFileSync(packageFile(`dist/web/${path}`));
    const { faults, bytes } = await writeSheet(sheet, isWritten ? output : "file", { read });
    const stopping = faults.find((fault) => stops(fault, output));
    if (stopping) {
      const [line] = listFaults([stopping], nameOf);
      const inFile = file && stopping.puzzle !== undefined;
      throw badInput(
        inFile ? `${fileAt(args.text("puzzles")!).name}: ${line}${adviceOnLine(stopping, file)}` : line!,
      );
    }
    const count = sheet.puzzles.length;
    if (isWritten) saveFile(out, bytes!, args.has("force"));
    if (isWritten && answerOut)
      saveFile(answerOut, (await writeSheet(sheet, "answer", { read })).bytes!, args.has("force"));
    notes?.forEach(note);
    // The flags that advice names do not go with --puzzles.
    listFaults(faults, nameOf, file ? undefined : flagName).forEach(note);
    if (batch) noteBatch(batch);
    if (isWritten) noteOptions(sheet, output, options);
    note(
      isWritten
        ? `Wrote ${plural(count, "puzzle")}${sheet.book && output === "pdf" ? " as a book" : wrote} to ${printable(out)}${answerOut ? `, and its answer to ${printable(answerOut)}` : ""}.`
        : "There is no ladder, so nothing was written.",
    );
    return count === 0 || batch?.shortfall || faults.some(({ kind }) => kind === "missing-word") ? 1 : 0;
  },
};

interface Contents {
  sheet: Sheet;
  batch?: Batch;
  file?: SheetFile;
  notes?: string[];
}

/** Insisting on the ending keeps a slip with --force from replacing a word list. */
function outOf(args: Args): { out: string; output: Output; wrote: string } {
  const out = args.text("out");
  if (out === undefined) throw badInput("Name the file to write, as in --out ladders.pdf.");
  const [, output, wrote = ""] = ENDINGS.find(([ending]) => ending.test(out)) ?? [];
  if (output) return { out, output, wrote };
  throw badInput(
    `--out must name a file that ends in .pdf, .html, .jsonl, .csv, .svg or .zip, such as ladders.pdf, not ${quote(out)}.`,
  );
}

/** Only those that were given. */
function optionsOf(args: Args): Partial<SheetOptions> {
  args.exclusive("no-clues", ["shuffle", "clues"]);
  const given = Object.entries(OPTIONS).flatMap(([name, { flag, usual }]) =>
    flag && args.has(flag.name) ? [[name, flag.value ? args.text(flag.name) : !usual]] : [],
  );
  const options: Partial<SheetOptions> = Object.fromEntries(given);
  if (args.has("paper")) options.paper = paperNamed(args.text("paper")!);
  if (args.has("paper") && !options.paper)
    throw badInput(`Unknown paper ${quote(args.text("paper"))}. Choose ${PAPER_CHOICES}.`);
  if (args.has("clues")) options.clueKind = checkChoice("kind of clue", args.text("clues"), CLUE_KINDS);
  if (options.clueKind === "pictures" && options.shuffle)
    throw badInput("Pictures stand beside their rungs, so they cannot be shuffled. Leave out --shuffle.");
  // A saved sheet may have no clues.
  if (options.shuffle || options.clueKind) options.showClues = true;
  return options;
}

async function generated(args: Args, options: Partial<SheetOptions>, output: Output): Promise<Contents> {
  const list = args.has("dict") ? basename(args.text("dict")!) : undefined;
  const request = { ...(await puzzleRequestOf(args, MAX_PUZZLES)), list };
  if (output === "svg" && !request.include) request.count ??= 1;
  const blank = newSheet({ ...options, language: unlessEnglish(args.language) });
  const added = await addLadders(await sourceOf(args), blank, request, { onProgress: showPlacing }).finally(
    clearProgress,
  );
  noteSeed(args, request);
  noteLanguageGuess(added.languageGuess);
  return added;
}

async function opened(args: Args, options: Partial<SheetOptions>): Promise<Contents> {
  const given = fileAt(args.text("puzzles")!);
  const text = await textOf(given);
  const file = await naming(given, async () => readSheetFile(text, args.language, chainRulesOf(args).moves));
  const { sheet, ...findings } = await openSheet(await sourceOf(args, "brief", file.language), file, options);
  return { sheet, file, notes: describeFile(file, findings) };
}

/** Says where the output does not do just as the options say. */
function noteOptions(sheet: Sheet, output: Output, given: Partial<SheetOptions>): void {
  const isSet = (name: OptionName): boolean => name in given || sheet[name] !== OPTIONS[name].usual;
  const ignored = OPTION_NAMES.filter((name) => output === "page" && OPTIONS[name].paperOnly && isSet(name));
  const flags = ignored.flatMap((name) => OPTIONS[name].flag ?? []).map(({ name }) => `--${name}`);
  if (flags.length > 0)
    note(`The pupils' page fits itself to the screen, so it ignores ${series(flags, "and")}.`);
  if (sheet.clueKind === "pictures" && sheet.language)
    note("Only English words have pictures, so the clues are written.");
  if (sheet.clueKind === "adult" && sheet.language) note(NO_ADULT_CLUES);
  if (sheet.code && output !== "file")
    note("The sheet's QR code is left out: only a hosted app has an address for it.");
  const why = whyWordBanks(sheet, output);
  if (why) note(why);
}
