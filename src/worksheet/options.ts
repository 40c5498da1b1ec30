// How a sheet is set. Flags, files, links, storage and Make all read this table.

import { type Check, type Checks, fieldsOf, isFlag, isOneOf, isText } from "./fields.js";
import { paperSize } from "./paper.js";

export const CLUE_KINDS = ["children", "adult", "pictures"] as const;

export interface SheetOptions {
  /** Missing for the usual one of its language. */
  title: string | undefined;
  /** One that `paperSize` knows. */
  paper: string;
  showClues: boolean;
  /** Missing for children's. */
  clueKind: (typeof CLUE_KINDS)[number] | undefined;
  wordBank: boolean;
  hideLast: boolean;
  shuffle: boolean;
  large: boolean;
  code: boolean;
  /** Missing for a worksheet. */
  book: boolean | undefined;
}

export type OptionName = keyof SheetOptions;

interface Option<Value> {
  usual: Value;
  check: Check;
  /** In Make. */
  label: string;
  /** In the command. A flag with no `value` gives the opposite of what is usual. */
  flag?: { name: string; value?: string; help: string };
  /** The pupils' page has no use for it. */
  paperOnly?: true;
}

export const OPTIONS: { [Name in OptionName]: Option<SheetOptions[Name]> } = {
  title: {
    usual: undefined,
    check: isText,
    label: "Title",
    flag: {
      name: "title",
      value: "TEXT",
      help: "the heading (default: Word Ladders, in the sheet's language)",
    },
  },
  paper: {
    usual: "a4",
    check: (value) => typeof value === "string" && paperSize(value) !== undefined,
    label: "Paper",
    flag: {
      name: "paper",
      value: "SIZE",
      help: "a4 (default), letter, a5, or a size such as 6x9in or 150x210mm",
    },
    paperOnly: true,
  },
  showClues: {
    usual: true,
    check: isFlag,
    label: "Print the clues",
    flag: { name: "no-clues", help: "print par instead of clues" },
  },
  clueKind: {
    usual: undefined,
    check: isOneOf(CLUE_KINDS),
    label: "Clues",
    flag: {
      name: "clues",
      value: "KIND",
      help: "children (default), pictures for those who cannot read yet, or adult",
    },
  },
  wordBank: {
    usual: false,
    check: isFlag,
    label: "Word bank: list the missing words",
    flag: { name: "word-bank", help: "list each ladder's missing words" },
  },
  hideLast: {
    usual: false,
    check: isFlag,
    label: "Hide the last word",
    flag: { name: "hide-last", help: "give the last word a clue instead of printing it" },
  },
  shuffle: {
    usual: false,
    check: isFlag,
    label: "Shuffle the clues",
    flag: { name: "shuffle", help: "mix up the clues, to be solved and then put in order" },
  },
  large: {
    usual: false,
    check: isFlag,
    label: "Large boxes, for beginners",
    flag: { name: "large", help: "big boxes and type, with the letter to change marked" },
    paperOnly: true,
  },
  code: { usual: false, check: isFlag, label: "Print a QR code on the PDF", paperOnly: true },
  book: {
    usual: undefined,
    check: isFlag,
    label: "Set the PDF as a book",
    flag: { name: "book", help: "a book: title page, rules, a section for each grade, and answers" },
    paperOnly: true,
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

/** Whatever is missing or damaged is as usual. */
export function readOptions(data: unknown): SheetOptions {
  const column = (key: "usual" | "check"): object =>
    Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name][key]]));
  return { ...(column("usual") as SheetOptions), ...fieldsOf(data, column("check") as Checks<SheetOptions>) };
}
