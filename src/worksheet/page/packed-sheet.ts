// A sheet as one line of text, for the pupils' page and its link: VERSION.CHECK.DATA. The data is JSON,
// deflated and in base64url, so no answer can be read off it and no text of the maker's can act as markup.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { checkChainMoves } from "../../core/words/leaps.js";
import { isSpelling } from "../../core/words/word.js";
import { knownLanguage } from "../../languages/codes.js";
import { isFlag, isTexts } from "../fields.js";
import { OPTION_NAMES, OPTIONS, readOptions } from "../options.js";
import {
  clueOf,
  isEmpty,
  isPictured,
  MAX_PUZZLES,
  MAX_STEPS,
  MAX_WORDS,
  missingWords,
  newPuzzle,
  newSheet,
  practiceClue,
  printedClue,
  type Sheet,
  type SheetPuzzle,
} from "../sheet.js";
import { readSpellings } from "../spellings.js";
import { hasLegalSteps } from "../steps.js";
import { titleOf } from "../wording.js";

const VERSION = 1;
/** Of the JSON. A `--puzzles` file at its limit fits. */
const MAX_BYTES = 2 ** 23;
const FLAGS = OPTION_NAMES.filter((name) => OPTIONS[name].check === isFlag && !OPTIONS[name].paperOnly);

export function packSheet(sheet: Sheet): string {
  const puzzles = sheet.puzzles.map((puzzle) => ({
    ladder: puzzle.ladder,
    moves: puzzle.moves,
    hideLast: puzzle.hideLast,
    sounds: puzzle.sounds,
    // Beside pictures, they are for a device that has no voice, and for a screen reader.
    clues: puzzle.ladder.map((word) =>
      isPictured(sheet) ? (clueOf(sheet, puzzle, word)?.text ?? "") : printedClue(sheet, puzzle, word),
    ),
    caption: puzzle.caption || undefined,
    spellings: puzzle.spellings?.length ? puzzle.spellings : undefined,
  }));
  const flags = FLAGS.filter((flag) => sheet[flag]);
  const practice = missingWords(sheet).map((word) => [
    word,
    (sheet.showClues && practiceClue(sheet, word)?.text) || "",
  ]);
  const spelling = sheet.words.length > 0 && { words: sheet.words, practice };
  const json = JSON.stringify({
    title: titleOf(sheet),
    language: sheet.language,
    flags,
    clueKind: sheet.clueKind,
    puzzles,
    ...spelling,
  });
  const base64 = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  const data = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return `${VERSION}.${checkOf(data)}.${data}`;
}

/** Deflate would let a changed character pass as another word. This is 32-bit FNV-1a. */
function checkOf(data: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export type Unpacked = { sheet: Sheet } | { problem: "missing" | "damaged" | "too-large" | "later-version" };

export function unpackSheet(text: string): Unpacked {
  if (text === "") return { problem: "missing" };
  // A sentence that ends in a link may have added its own punctuation.
  const [, version, check, data = ""] = /^(\d+)\.(?:(\w+)\.([\w-]+))?/.exec(text) ?? [];
  if (Number(version) > VERSION) return { problem: "later-version" };
  if (data.length > MAX_BYTES) return { problem: "too-large" };
  if (check !== checkOf(data)) return { problem: "damaged" };
  try {
    const packed = strToU8(atob(data.replace(/-/g, "+").replace(/_/g, "/")), true);
    // What does not fit `out` is dropped, so a small link cannot fill the memory.
    const bytes = inflateSync(packed, { out: new Uint8Array(MAX_BYTES + 1) });
    if (bytes.length > MAX_BYTES) return { problem: "too-large" };
    const {
      title,
      language,
      flags,
      clueKind,
      puzzles,
      words = [],
      practice = [],
    } = JSON.parse(strFromU8(bytes));
    if (puzzles.length > MAX_PUZZLES || words.length > MAX_WORDS) return { problem: "too-large" };
    if (!isTexts([title, ...words])) return { problem: "damaged" };
    const sheet = newSheet({
      ...Object.fromEntries(FLAGS.map((flag) => [flag, flags.includes(flag)])),
      title,
      clueKind: readOptions({ clueKind }).clueKind,
      language: knownLanguage(language),
      puzzles: puzzles.map(puzzleOf),
      words: words.filter(isSpelling),
      wordClues: readSpellings(practice)!.map(([word, text]) => ({ word, text, source: "file" })),
    });
    if (isEmpty(sheet)) return { problem: "damaged" };
    // The page accepts one word for each rung, so without clues only a word bank tells which.
    return { sheet: { ...sheet, wordBank: sheet.wordBank || !sheet.showClues } };
  } catch (error) {
    return { problem: error instanceof RangeError ? "too-large" : "damaged" };
  }
}

type Packed = Record<"ladder" | "moves" | "clues", string[]> & {
  caption?: string;
  spellings?: unknown;
  sounds?: unknown;
  hideLast?: unknown;
};

/** Throws if it is not one. */
function puzzleOf({ ladder, moves, clues, caption = "", spellings, sounds, hideLast }: Packed): SheetPuzzle {
  const puzzle = newPuzzle(ladder, checkChainMoves(moves ?? []), {
    caption,
    hideLast: hideLast === true || undefined,
    spellings: readSpellings(spellings),
    sounds: readSpellings(sounds),
    clues: ladder.map((word, at) => ({ word, text: clues[at] ?? "", source: "file" })),
  });
  const sized = ladder.length >= 2 && ladder.length <= MAX_STEPS + 1;
  if (sized && isTexts([...ladder, ...clues, caption]) && hasLegalSteps(puzzle)) return puzzle;
  throw new TypeError("Not a ladder.");
}
