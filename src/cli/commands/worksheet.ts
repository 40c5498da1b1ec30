import { readFileSync } from "node:fs";
import { checkChoice, DEFAULT_TITLE, MAX_PUZZLES, PAPERS, type Sheet } from "../../jobs/input.js";
import { makeSheet } from "../../jobs/make-sheet.js";
import { openPuzzleFile } from "../../jobs/open-puzzle-file.js";
import { naming } from "../../jobs/read-file.js";
import { WordSource } from "../../jobs/word-source.js";
import { clueNotes, describeFilledClues } from "../../messages/clues.js";
import type { Shortfall } from "../../messages/outcomes.js";
import { describeStrayClue } from "../../messages/puzzle-file.js";
import { plural, printable, quote } from "../../messages/text.js";
import { type Args, badInput, type Command, type ExitStatus, type Flag } from "../args/command.js";
import { flagName } from "../args/flag-names.js";
import { RULE_FLAGS, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteRequest, noteShortfall, PUZZLE_FLAGS, puzzleRequestOf } from "../args/puzzle-flags.js";
import { packageFile } from "../files/package-file.js";
import { fileAt, linesOf } from "../files/read-file.js";
import { checkSavable, saveFile } from "../files/save-file.js";
import { noteLanguageGuess } from "../terminal/advice.js";
import { note } from "../terminal/output.js";

const DEFAULT_COUNT = 6;

const GENERATE_FLAGS: Record<string, Flag> = {
  count: { value: "N", help: `how many puzzles, up to ${MAX_PUZZLES} (default: ${DEFAULT_COUNT})` },
  ...PUZZLE_FLAGS,
  ...RULE_FLAGS,
  ...WORD_FLAGS,
};

export const command: Command = {
  usage: ["--out FILE.pdf [options]", "--out FILE.pdf --puzzles FILE [options]"],
  about:
    'A --puzzles file has a puzzle a line: {"ladder": ["cat", "cot", "dot"], "clues": {"cot": "A small bed"}}',
  flags: {
    out: { value: "FILE.pdf", help: "where to write the worksheet" },
    force: { help: "replace that file if it exists" },
    puzzles: { value: "FILE", help: "your own puzzles, as from generate --json (- is standard input)" },
    paper: { value: "SIZE", help: "a4 (default) or letter" },
    title: { value: "TEXT", help: `the heading of each page (default: ${DEFAULT_TITLE})` },
    "no-clues": { help: "print par instead of clues" },
    ...GENERATE_FLAGS,
  },
  examples: [
    ["--count 30 --vocabulary kids --out ladders.pdf", "Thirty puzzles with clues, and a key"],
    ["--no-clues --difficulty hard --paper letter --out hard.pdf", "For a puzzle page"],
    ['--puzzles week1.jsonl --title "Week 1" --out week1.pdf', "Your own ladders and clues"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    args.exclusive("puzzles", Object.keys(GENERATE_FLAGS));
    const out = outOf(args);
    const paper = checkChoice("paper", args.text("paper")?.toLowerCase() ?? "a4", PAPERS);
    const count = args.whole("count", 1, MAX_PUZZLES) ?? DEFAULT_COUNT;
    const showClues = !args.has("no-clues");
    checkSavable(out, args.has("force"));

    const file = args.text("puzzles");
    const { puzzles, seed, shortfall } =
      file === undefined ? await generated(args, count, showClues) : await fromFile(file, showClues);
    if (puzzles.length > 0) {
      const title = args.text("title") ?? DEFAULT_TITLE;
      saveFile(out, await render({ title, paper, seed, showClues, puzzles }), args.has("force"));
      if (showClues) clueNotes(puzzles).forEach(note);
      note(`Wrote ${plural(puzzles.length, "puzzle")} and a key to ${printable(out)}.`);
    }
    return noteShortfall(shortfall);
  },
};

type Contents = Pick<Sheet, "puzzles" | "seed"> & { shortfall?: Shortfall };

/** Insisting on .pdf keeps a slip with --force from replacing a word list or a puzzle file. */
function outOf(args: Args): string {
  const out = args.text("out");
  if (out === undefined) throw badInput("Name the file to write, as in --out ladders.pdf.");
  if (/\.pdf$/i.test(out)) return out;
  throw badInput(`--out must name a file that ends in .pdf, such as ladders.pdf, not ${quote(out)}.`);
}

async function generated(args: Args, count: number, withClues: boolean): Promise<Contents> {
  const request = puzzleRequestOf(args, count);
  const made = await makeSheet(await sourceOf(args), request, { withClues });
  noteRequest(args, request, made.misspelt);
  noteLanguageGuess(made.languageGuess);
  return { ...made, seed: request.seed };
}

async function fromFile(path: string, withClues: boolean): Promise<Contents> {
  const file = fileAt(path);
  const text = (await linesOf(file)).join("\n");
  const { puzzles, strayClues, filledClues } = await naming(file, flagName, () =>
    openPuzzleFile(new WordSource(), text, withClues),
  );
  strayClues.map(describeStrayClue).forEach(note);
  if (filledClues) note(describeFilledClues(filledClues));
  return { puzzles };
}

/** pdfkit is slow to load, so help and bad input do without it. */
async function render(sheet: Sheet): Promise<Uint8Array> {
  const { printSheet } = await import("../../jobs/print-sheet.js");
  const font = (name: string): Uint8Array => readFileSync(packageFile(`dist/worksheet/fonts/${name}`));
  return printSheet(sheet, { regular: font("DejaVuSans.ttf"), bold: font("DejaVuSans-Bold.ttf") });
}
