import { readFileSync } from "node:fs";
import { checkChoice } from "../../core/options.js";
import { plural, printable, quote } from "../../core/text.js";
import { naming } from "../../jobs/files/read-file.js";
import { type MadeSheet, makeSheet, USUAL_COUNT } from "../../jobs/sheet/make-sheet.js";
import { languageOfFile, openPuzzleFile } from "../../jobs/sheet/open-puzzle-file.js";
import { unlessEnglish } from "../../languages/codes.js";
import { clueNotes } from "../../messages/clues.js";
import { sheetSentences } from "../../messages/in-language.js";
import { describeFileFindings } from "../../messages/puzzle-file.js";
import { settingsIn } from "../../worksheet/file/write.js";
import { MAX_PUZZLES, PAPERS, type Sheet, type SheetStyle } from "../../worksheet/sheet.js";
import { type Args, badInput, type Command, type ExitStatus, type Flag } from "../args/command.js";
import { RULE_FLAGS, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { MAKER_FLAGS, noteRequest, noteShortfall, puzzleRequestOf } from "../args/puzzle-flags.js";
import { packageFile } from "../files/package-file.js";
import { fileAt, textOf } from "../files/read-file.js";
import { checkSavable, saveFile } from "../files/save-file.js";
import { noteLanguageGuess } from "../terminal/advice.js";
import { note } from "../terminal/output.js";

const GENERATE_FLAGS: Record<string, Flag> = {
  count: {
    value: "N",
    help: `how many puzzles, up to ${MAX_PUZZLES} (default: ${USUAL_COUNT}, or what your own words need)`,
  },
  ...MAKER_FLAGS,
  ...RULE_FLAGS,
  ...WORD_FLAGS,
};

export const command: Command = {
  usage: ["--out FILE.pdf [options]", "--out FILE.html [options]", "--out FILE.pdf --puzzles FILE [options]"],
  about:
    'A --puzzles file has a ladder a line: cat cot dot, or {"ladder": ["cat", "cot", "dot"], "clues": {"cot": "A small bed"}}',
  flags: {
    out: { value: "FILE", help: "a .pdf to print, or an .html page for pupils to play" },
    force: { help: "replace that file if it exists" },
    puzzles: {
      value: "FILE",
      help: "your own puzzles, as from generate or solve, with --json or not (- is standard input)",
    },
    paper: { value: "SIZE", help: "a4 (default) or letter" },
    title: {
      value: "TEXT",
      help: `the heading of each page (default: ${sheetSentences().title}, in the sheet's language)`,
    },
    "no-clues": { help: "print par instead of clues" },
    "word-bank": { help: "list each ladder's missing words" },
    "hide-last": { help: "give the last word a clue instead of printing it" },
    shuffle: { help: "mix up the clues, to be solved and then put in order" },
    large: { help: "big boxes and type, with the letter to change marked" },
    ...GENERATE_FLAGS,
  },
  examples: [
    ["--include ship,shop,fish,dish --word-bank --out week.pdf", "This week's spelling words"],
    ["--theme animals --vocabulary kids --out week.html", "A page to play on a tablet or whiteboard"],
    ["--language es --count 20 --out hoja.pdf", "In Spanish, with its instructions and clues"],
    ["--phonics short-a --large --out short-a.pdf", "For six-year-olds"],
    ["--count 30 --vocabulary kids --out ladders.pdf", "Thirty puzzles with clues, and a key"],
    ["--no-clues --difficulty hard --paper letter --out hard.pdf", "For a puzzle page"],
    ['--puzzles week1.jsonl --title "Week 1" --out week1.pdf', "Your own ladders and clues"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    args.exclusive(
      "puzzles",
      Object.keys(GENERATE_FLAGS).filter((flag) => flag !== "language"),
    );
    const out = outOf(args);
    const paper = checkChoice("paper", args.text("paper")?.toLowerCase() ?? "a4", PAPERS);
    const style = styleOf(args);
    const isPage = !/\.pdf$/i.test(out);
    if (isPage && !style.showClues && !style.wordBank) {
      throw badInput(
        "A page accepts one word for each rung, so with --no-clues nothing tells which. Add --word-bank, or keep the clues.",
      );
    }
    checkSavable(out, args.has("force"));

    const file = args.text("puzzles");
    const { puzzles, seed, language, shortfall, unplaced } =
      file === undefined ? await generated(args, style) : await fromFile(args, file, style);
    if (puzzles.length > 0) {
      const sheet = {
        ...style,
        title: args.text("title") ?? sheetSentences(language).title,
        language,
        paper,
        seed,
        puzzles,
      };
      saveFile(out, await (isPage ? pageOf(sheet) : render(sheet)), args.has("force"));
      if (style.showClues) clueNotes(sheet).forEach(note);
      note(
        `Wrote ${plural(puzzles.length, "puzzle")} ${isPage ? "for pupils to play" : "and a key"} to ${printable(out)}.`,
      );
    } else if (!shortfall) note("There is no ladder to print, so nothing was written.");
    return noteShortfall(shortfall, unplaced) || (puzzles.length > 0 ? 0 : 1);
  },
};

type Contents = Pick<Sheet, "puzzles" | "seed" | "language"> &
  Partial<Pick<MadeSheet, "shortfall" | "unplaced">>;

function styleOf(args: Args): SheetStyle {
  args.exclusive("no-clues", ["shuffle"]);
  if (args.has("no-clues") && args.has("hide-last") && !args.has("word-bank")) {
    throw badInput(
      "With --no-clues and --hide-last, nothing tells the last word. Add --word-bank, or keep one.",
    );
  }
  return {
    showClues: !args.has("no-clues"),
    wordBank: args.has("word-bank"),
    hideLast: args.has("hide-last"),
    shuffle: args.has("shuffle"),
    large: args.has("large"),
  };
}

/** Insisting on the ending keeps a slip with --force from replacing a word list or a puzzle file. */
function outOf(args: Args): string {
  const out = args.text("out");
  if (out === undefined) throw badInput("Name the file to write, as in --out ladders.pdf.");
  if (/\.(pdf|html?)$/i.test(out)) return out;
  throw badInput(
    `--out must name a file that ends in .pdf or .html, such as ladders.pdf, not ${quote(out)}.`,
  );
}

async function generated(args: Args, style: SheetStyle): Promise<Contents> {
  const request = await puzzleRequestOf(args, MAX_PUZZLES);
  const made = await makeSheet(await sourceOf(args), request, style);
  noteRequest(args, request, made);
  noteLanguageGuess(made.languageGuess);
  return { ...made, seed: request.seed, language: unlessEnglish(args.language) };
}

async function fromFile(args: Args, path: string, style: SheetStyle): Promise<Contents> {
  const file = fileAt(path);
  const text = await textOf(file);
  const code = await naming(file, async () => languageOfFile(text, args.language));
  const source = await sourceOf(args, "brief", code);
  const opened = await naming(file, () => openPuzzleFile(source, text, style));
  describeFileFindings(opened).forEach(note);
  if (Object.keys(settingsIn(text)).length > 0) {
    note(
      "The title and options that the app saved in this file are not used. Give them as flags, such as --title and --hide-last.",
    );
  }
  return { ...opened, language: unlessEnglish(code) };
}

/** pdfkit is slow to load, so help and bad input do without it. */
async function render(sheet: Sheet): Promise<Uint8Array> {
  const { printSheet } = await import("../../jobs/sheet/print-sheet.js");
  const font = (name: string): Uint8Array => readFileSync(packageFile(`dist/web/data/fonts/${name}`));
  return printSheet(sheet, { regular: font("DejaVuSans.ttf"), bold: font("DejaVuSans-Bold.ttf") });
}

async function pageOf(sheet: Sheet): Promise<Uint8Array> {
  const { PUPILS_PAGE, pageWith } = await import("../../jobs/sheet/pupils-page.js");
  return Buffer.from(pageWith(readFileSync(packageFile(`dist/web/${PUPILS_PAGE}`), "utf8"), sheet));
}
