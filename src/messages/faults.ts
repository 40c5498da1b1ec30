// What is wrong with a sheet.

import { plural, printable, quote } from "../core/text.js";
import type { Unprintable } from "../worksheet/characters.js";
import { whyUnprintable } from "../worksheet/characters.js";
import type { Output, SheetFault } from "../worksheet/faults.js";
import { MAX_STEPS, type Sheet } from "../worksheet/sheet.js";
import { describeLeftOut } from "./batch.js";
import type { NameControl } from "./controls.js";
import { describeIllegalMove } from "./moves.js";

const MOST_NAMED = 12;
const SCRIPTS = "Worksheets print Latin, Greek and Cyrillic: replace it or leave it out.";

/** It does not say where the fault is. `nameOf` gives what to call another ladder. */
export function describeFault(
  fault: SheetFault,
  nameOf: (index: number) => string,
  control?: NameControl,
): string {
  switch (fault.kind) {
    case "missing-word": {
      const { word, isEnd, leftOut } = fault;
      const why = isEnd
        ? `The spelling word ${quote(word)} is printed as an end, so it is no blank.`
        : leftOut
          ? describeLeftOut(leftOut, control)
          : `The spelling word ${quote(word)} is on no ladder.`;
      return whyUnprintable("word", word)
        ? `${why} The PDF cannot print it.`
        : `${why} It prints under “Also practise”.`;
    }
    case "unasked-leap":
      return `From ${quote(fault.previous)} to ${quote(fault.word)} is a leap of several letters. Check that it is no typo.`;
    case "unprintable": {
      const { text, word, why } = fault;
      const whose = word === undefined ? "" : `${text === "clue" ? " for" : ""} ${quote(word)}`;
      return `The ${text}${whose} ${describeUnprintable(why)}`;
    }
    case "illegal-step":
      return fault.move.fault === "same-word"
        ? `${quote(fault.move.word)} comes twice in a row. Remove one.`
        : printable(describeIllegalMove(fault.move));
    case "too-many-steps":
      return `A page holds at most ${MAX_STEPS} steps. Remove some rungs, or split the ladder in two.`;
    case "too-tall":
      return "The puzzle is too tall for one page. Shorten its ladder, its clues or the title.";
    case "too-wide":
      return `A word of ${fault.letters} letters is too wide for the page. Use words of at most ${fault.most}.`;
    case "several-orders":
      return "The rungs fit together in more than one order, so their clues cannot be shuffled. Change a rung, or keep the clues in order.";
    case "no-rungs":
      return "This ladder has only its two ends, so there is nothing to fill in.";
    case "no-clue":
      return `There is no clue for ${listed(fault.words)}, so this ladder has a word bank.`;
    case "printed-answer":
      return `${quote(fault.word)} is printed here, and is an answer in ${nameOf(fault.of).toLowerCase()}.`;
    case "telling-clue":
      return `The clue for ${quote(fault.word)} gives away ${fault.told === fault.word ? "its own answer" : quote(fault.told)}.`;
    case "wordnet-clue":
      return "This clue is from WordNet, a dictionary for adults: read it first.";
    case "unknown-word":
      return `We do not know the word ${quote(fault.word)}. It may stand all the same.`;
    case "rare-word":
      return `${quote(fault.word)} is from beyond the chosen vocabulary, so pupils may not know it.`;
    case "repeated-word":
      return `${quote(fault.word)} is on this ladder twice.`;
  }
}

function describeUnprintable(why: Unprintable): string {
  if (why.cause === "too-long") return `has more than ${why.most} characters. Shorten it.`;
  if (why.cause === "accents") return "has over three accents on a letter. Remove some.";
  const code = `U+${why.character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  if (why.cause === "invisible") return `holds ${code}, which is invisible. Type the text again without it.`;
  const problem = {
    damaged: "the sign of a damaged letter. Type it again, and save as UTF-8.",
    "right-to-left": `from a right-to-left script, which would print wrongly. ${SCRIPTS}`,
    "not-in-font": `which the font lacks. ${SCRIPTS}`,
    "complex-script": `from a script that may print wrongly. ${SCRIPTS}`,
  };
  return `holds ${quote(why.character)} (${code}), ${problem[why.cause]}`;
}

/** For where no page shows their places. A long run of one kind is cut short, and WordNet's clues share a line. */
export function listFaults(
  faults: readonly SheetFault[],
  nameOf: (index: number) => string,
  control?: NameControl,
): string[] {
  return [...new Set(faults.map(({ kind }) => kind))].flatMap((kind) => {
    const alike = faults.filter((fault) => fault.kind === kind);
    if (kind === "wordnet-clue") {
      const words = [...new Set(alike.flatMap((fault) => (fault.kind === kind ? fault.word : [])))];
      return `${plural(words.length, "clue is", "clues are")} from WordNet, a dictionary for adults. Before you hand the sheet out, read what it says for ${listed(words)}.`;
    }
    const told = kind === "missing-word" ? alike : alike.slice(0, MOST_NAMED);
    const lines = told.map(
      (fault) =>
        (fault.puzzle === undefined ? "" : `${nameOf(fault.puzzle)}: `) +
        describeFault(fault, nameOf, control),
    );
    return told.length < alike.length
      ? [...lines, `And ${alike.length - told.length} more like that.`]
      : lines;
  });
}

/** The first few, and how many more. */
export function listed(words: readonly string[]): string {
  const more = words.length > MOST_NAMED ? ` and ${words.length - MOST_NAMED} more` : "";
  return words.slice(0, MOST_NAMED).map(quote).join(", ") + more;
}

/** If every ladder has a word bank that nobody asked for. */
export function whyWordBanks(
  { showClues, wordBank, hideLast, words }: Sheet,
  output: Output,
): string | undefined {
  if (showClues || wordBank) return undefined;
  const untold = words.length > 0 ? "spelling words" : hideLast && "hidden word";
  if (untold) return `With no clues, nothing else tells the ${untold}, so each ladder has a word bank.`;
  return output === "page"
    ? "The pupils' page accepts one word for each rung, so with no clues each ladder has a word bank."
    : undefined;
}
