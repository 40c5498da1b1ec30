import { readFileSync } from "node:fs";
import { checkChoice } from "../../core/options.js";
import { plural, printable, quote } from "../../core/text.js";
import { choosePuzzles } from "../../jobs/make-sheet.js";
import { clueNotes } from "../../messages/clues.js";
import { readPuzzles } from "../../worksheet/puzzle-file.js";
import { DEFAULT_TITLE, MAX_PUZZLES, PAPERS, type Sheet } from "../../worksheet/sheet.js";
import { type Args, badInput, type Command, type ExitStatus, type Flag } from "../args/command.js";
import { RULE_FLAGS, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { noteOrder, noteShortfall, orderOf, PUZZLE_FLAGS } from "../args/puzzle-flags.js";
import { packageFile } from "../files/package-file.js";
import { naming, readLines } from "../files/read-file.js";
import { checkSavable, saveFile } from "../files/save-file.js";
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
    const { puzzles, seed } =
      file === undefined ? await generated(args, count, showClues) : await fromFile(file, showClues);
    if (puzzles.length > 0) {
      const title = args.text("title") ?? DEFAULT_TITLE;
      saveFile(out, await render({ title, paper, seed, showClues, puzzles }), args.has("force"));
      if (showClues) clueNotes(puzzles).forEach(note);
      note(`Wrote ${plural(puzzles.length, "puzzle")} and a key to ${printable(out)}.`);
    }
    if (file !== undefined || puzzles.length === count) return 0;
    noteShortfall(args, puzzles.length, count);
    return 1;
  },
};

type Contents = Pick<Sheet, "puzzles" | "seed">;

/** Insisting on .pdf keeps a slip with --force from replacing a word list or a puzzle file. */
function outOf(args: Args): string {
  const out = args.text("out");
  if (out === undefined) throw badInput("Name the file to write, as in --out ladders.pdf.");
  if (/\.pdf$/i.test(out)) return out;
  throw badInput(`--out must name a file that ends in .pdf, such as ladders.pdf, not ${quote(out)}.`);
}

async function generated(args: Args, count: number, withClues: boolean): Promise<Contents> {
  const order = orderOf(args);
  const source = await sourceOf(args);
  const puzzles = await choosePuzzles(source, order, count, { withClues });
  await noteOrder(args, source, order);
  return { puzzles, seed: order.seed };
}

async function fromFile(path: string, withClues: boolean): Promise<Contents> {
  const text = (await readLines(path)).join("\n");
  const { puzzles, notes } = await naming(path, () => readPuzzles(text, withClues));
  notes.forEach(note);
  return { puzzles };
}

/** pdfkit is slow to load, so help and bad input do without it. */
async function render(sheet: Sheet): Promise<Uint8Array> {
  const { renderWorksheet } = await import("../../worksheet/pdf.js");
  const font = (name: string): Uint8Array => readFileSync(packageFile(`dist/worksheet/fonts/${name}`));
  return renderWorksheet(sheet, { regular: font("DejaVuSans.ttf"), bold: font("DejaVuSans-Bold.ttf") });
}
