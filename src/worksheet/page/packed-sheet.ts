// A sheet as one line of text, for the pupils' page and its link: VERSION.CHECK.DATA. The data is JSON,
// deflated and in base64url, so no answer can be read off it and no text of the maker's can act as markup.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { MOVES } from "../../core/words/moves.js";
import { hasLegalSteps, MAX_PUZZLES, MAX_STEPS, type Sheet, type SheetPuzzle } from "../sheet.js";
import { readSpellings } from "../spellings.js";

const VERSION = 1;
/** Of the JSON. A `--puzzles` file at its limit fits. */
const MAX_BYTES = 2 ** 23;
const FLAGS = ["showClues", "wordBank", "hideLast", "shuffle"] as const;

export type PupilsSheet = Omit<Sheet, "paper">;

export function packSheet(sheet: PupilsSheet): string {
  const puzzles = sheet.puzzles.map(({ ladder, moves, clues, caption, spellings }) => ({
    ladder,
    moves,
    clues: ladder.map((word) => (sheet.showClues && clues.get(word)) || ""),
    caption: caption || undefined,
    spellings: spellings?.length ? spellings : undefined,
  }));
  const json = JSON.stringify({
    title: sheet.title,
    language: sheet.language,
    flags: FLAGS.filter((flag) => sheet[flag]),
    puzzles,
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

export type Unpacked =
  { sheet: PupilsSheet } | { problem: "missing" | "damaged" | "too-large" | "later-version" };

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
    const { title, language, flags, puzzles } = JSON.parse(strFromU8(bytes));
    if (puzzles.length > MAX_PUZZLES) return { problem: "too-large" };
    if (typeof title !== "string" || puzzles.length === 0) return { problem: "damaged" };
    const [showClues = false, wordBank, hideLast, shuffle] = FLAGS.map((flag): boolean =>
      flags.includes(flag),
    );
    return {
      sheet: {
        title,
        language: typeof language === "string" ? language : undefined,
        showClues,
        wordBank,
        hideLast,
        shuffle,
        puzzles: puzzles.map(puzzleOf),
      },
    };
  } catch (error) {
    return { problem: error instanceof RangeError ? "too-large" : "damaged" };
  }
}

/** Throws if it is not one. */
function puzzleOf({
  ladder,
  moves: named,
  clues,
  caption = "",
  spellings,
}: Record<"ladder" | "moves" | "clues", string[]> & { caption?: string; spellings?: unknown }): SheetPuzzle {
  const moves = MOVES.filter((move) => named.includes(move));
  const whole =
    [...ladder, ...clues, caption].every((text) => typeof text === "string") &&
    ladder.length >= 2 &&
    ladder.length <= MAX_STEPS + 1 &&
    hasLegalSteps(ladder, moves);
  if (!whole) throw new TypeError("Not a ladder.");
  const given = new Map(ladder.flatMap((word, i) => (clues[i] ? [[word, clues[i]] as const] : [])));
  return {
    ladder,
    moves,
    caption,
    spellings: readSpellings(spellings),
    clues: given,
    fromWordNet: [],
    par: undefined,
    otherAnswers: undefined,
  };
}
