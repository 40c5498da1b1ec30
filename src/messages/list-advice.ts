// What to change when a word list is refused or guessed at.

import { quote } from "../core/text.js";
import type { ColumnChoice, ListNote } from "../lists/advice.js";
import type { NameControl } from "./controls.js";
import { describeSkipped } from "./skipped.js";

export function describeListNote(note: ListNote, control: NameControl): string {
  if (typeof note === "string") return note;
  const format = (name?: string): string => (name ? control("format", name) : control("format"));
  const columns = (...choice: ColumnChoice): string => control("columns", ...choice);
  const encoding = control("encoding");
  switch (note.reason) {
    case "unknown-encoding":
      return `Unknown encoding ${quote(note.encoding)}. Give ${encoding} a name such as utf-8, utf-16le, windows-1252 or macintosh.`;
    case "wrong-encoding":
      return `The file is not valid ${note.encoding}. Name another ${encoding}, or leave it out.`;
    case "not-text":
      return describeNotText(note.type, control);
    case "guessed-encoding":
      return `Not UTF-8, so ${note.encoding.replace("w", "W")} was assumed; if letters look wrong, save it as UTF-8 or set a word list's ${encoding}.`;
    case "no-words": {
      const lost = note.skipped.map((group) => ` Skipped ${describeSkipped(group)}.`).join("");
      const capitalized = note.skipped.some((group) => group.reason === "capitalized");
      const fix = capitalized
        ? `Leave out ${control("skipCapitalized")}.`
        : `Check the file, or set ${format()}.`;
      return `No words were found, reading it as ${note.shape}.${lost} ${fix}`;
    }
    case "mostly-skipped":
      return `Most of the file was skipped; if it holds more words, set ${format()}.`;
    case "ambiguous-line":
      return (
        `${note.line ? `Line ${note.line}` : "A line"}, ${quote(note.text)}, may be several words, a word and its definition, or one entry. ` +
        `Choose with ${format("words")}, ${format("definitions")} or ${format("lines")}.`
      );
    case "field-name":
      return `Many lines begin with ${quote(note.key)}, which looks like the name of a field. Save the words as plain text, CSV or JSON, or use ${format("definitions")}.`;
    case "row-too-long":
      return `Line ${note.line} is too long for a row of a table. If it is all words, use ${format("words")}.`;
    case "unclosed-bracket":
      return `The JSON or code is cut short: a bracket never closes. Save or paste all of it, or set ${format()}.`;
    case "no-list":
      return `The JSON holds no list. Put the words in an array, or set ${format()}.`;
    case "several-lists":
      return `There are several lists: ${note.lists}. Name one or more with ${columns()}, or use ${columns("keys")} if those names are the words.`;
    case "format-has-no-columns":
      return `${format(note.format)} has no columns. Leave out ${format()} or ${columns()}.`;
    case "no-such-column":
      return `There is no column ${quote(note.name)}. Give ${columns()} ${note.columns || "a heading or a number"}.`;
    case "needless-column": {
      const why = note.list === "array" ? "The list is one array" : "The keys are the words";
      return `There is no column ${quote(note.name)}. ${why}, so leave ${columns()} out.`;
    }
    case "no-word-column":
      return `No column holds words. Name one with ${columns()}, or the list's shape with ${format()}.`;
    case "several-word-columns":
      return `Columns ${note.columns} could each hold the words. Choose one or more, as in ${columns(...note.choose)}.`;
    case "several-count-columns":
      return `Columns ${note.columns} all hold numbers. Name the words and their counts, as in ${columns(...note.choose)}, or only the words.`;
    case "not-counts":
      return `Column ${note.column} looks like ${note.holds}, so no counts were read; to name them, use ${columns(...note.choose)}.`;
    case "maybe-ranks":
      return `Column ${note.column} was read as counts, so the highest is the most familiar; if it holds ranks, head it "rank".`;
    case "both-columns":
      return `Both columns were taken for words; if one holds meanings, add ${columns(1)} or 2.`;
  }
}

/** By the media type that a file's first bytes suggest. */
const OTHER_KINDS: [type: RegExp, message: string][] = [
  [/spreadsheet/, "This is a workbook, not text. Copy what it holds into a plain text file."],
  [/pdf/, "This is a PDF. Copy its words into a plain text file."],
  [/document/, "This is a document. Save it as plain text."],
  [/zip|xz|zstd|7z|rar|tar/, "This is an archive or a document. Unpack it, or save it as CSV or plain text."],
];

function describeNotText(type: string, control: NameControl): string {
  return (
    OTHER_KINDS.find(([kind]) => kind.test(type))?.[1] ??
    `The file looks binary, or is in an encoding such as UTF-32. Save it as UTF-8 text or CSV. If it is a word list and is that already, use ${control("encoding", "utf-8")}.`
  );
}
