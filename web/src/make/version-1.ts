// Upgrades a sheet that was stored in format 1. What makes no sense is passed on, to be found damaged.

import { wordsInText } from "../../../src/core/words/word.js";
import { wantsChains } from "../../../src/jobs/make/request.js";
import { knownLanguage, LANGUAGES } from "../../../src/languages/codes.js";
import { sheetSentences } from "../../../src/languages/sheet-sentences.js";
import { itemsOf } from "../../../src/worksheet/fields.js";
import { readRequest } from "../../../src/worksheet/request.js";
import type { Clue } from "../../../src/worksheet/sheet.js";
import { kindOf, readRecipe } from "./recipe.js";

type Fields = Record<string, unknown>;

export function fromVersion1(data: Fields): Fields {
  const { language, ...recipe }: Fields = Object(data.recipe);
  const { language: _, ...madeBy }: Fields = Object(data.madeBy ?? data.recipe);
  const code = knownLanguage(language);
  const form = readRecipe(madeBy, code);
  const kind = kindOf(form);
  const chains = form.start === "spelling" || wantsChains(kind);
  const rungs = itemsOf<Fields>(data.puzzles, Boolean).flatMap(({ ladder }) => itemsOf(ladder).slice(1, -1));
  // A sheet knew only its last request. Spelling words from an earlier one were still in the form.
  const typed = new Set(wordsInText(form.words).filter(Boolean));
  const words = [...typed].filter(
    (word) => form.start === "spelling" || rungs.includes(LANGUAGES[code ?? "en"].letters.fold(word)),
  );

  function upgraded({ fromWordNet, clues, endClues, ...puzzle }: Fields): Fields {
    const atEnds = cluesIn(endClues, () => "file");
    const others = cluesIn(clues, (word) => (itemsOf(fromWordNet).includes(word) ? "wordnet" : "written"));
    // Only a fair puzzle has a grade, except in the first release, which made nothing else.
    const isOfKind = !data.madeBy || chains !== Boolean(puzzle.difficulty);
    const spelling = words.some((word) => itemsOf(puzzle.ladder).includes(word));
    const { vocabulary, list } = kind;
    // One that the last request cannot have made holds earlier spelling words, or else keeps its ends.
    const other = { vocabulary, list, chain: spelling, typed: !spelling };
    const request = isOfKind && spelling === (form.start === "spelling") ? { ...kind, chain: chains } : other;
    return { ...puzzle, request: readRequest(request), clues: [...atEnds, ...others] };
  }

  const usual = ["", sheetSentences(code).title].includes(data.title as string);
  return {
    ...data,
    language,
    recipe,
    madeBy,
    title: usual ? undefined : data.title,
    words: rungs.length > 0 ? words : [],
    puzzles: itemsOf(data.puzzles).map((puzzle) => upgraded(Object(puzzle))),
    edits: cluesIn(data.edits, () => "edit"),
  };
}

function cluesIn(pairs: unknown, sourceOf: (word: unknown) => Clue["source"]): unknown[] {
  return itemsOf(pairs).map((pair) =>
    Array.isArray(pair) ? { word: pair[0], text: pair[1], source: sourceOf(pair[0]) } : pair,
  );
}
