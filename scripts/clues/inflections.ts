// Which of WordNet's words a word inflects, and how to tell the reader of a clue so.

import { createRequire } from "node:module";
import type { PartOfSpeech, WordNet } from "./wordnet.js";

export interface Inflection {
  base: string;
  part: PartOfSpeech;
  /** Follows the base's definition, so that the clue fits the form. */
  mark: string;
}

// The package ships no types.
const lemmatize: Record<"noun" | "verb" | "adjective", (word: string) => string> = createRequire(
  import.meta.url,
)("wink-lemmatizer");

/** One syllable that doubles its last letter before an ending: hop, hopped. */
const DOUBLES = /^(qu|[^aeiou])*[aeiou][^aeiouwxy]$/;

export function inflectionsOf(word: string, wordNet: WordNet): Inflection[] {
  if (word.endsWith("ss")) return [];
  const found: Inflection[] = [];
  const add = (base: string, part: PartOfSpeech, mark: string): void => {
    if (base === word) return;
    for (const spelling of spellings(word, base, part)) {
      if (wordNet.sensesOf(spelling, part).length > 0) found.push({ base: spelling, part, mark });
    }
  };
  add(lemmatize.noun(word), "noun", "plural");
  add(lemmatize.verb(word), "verb", verbMark(word));
  add(lemmatize.adjective(word), "adj", word.endsWith("st") ? "superlative" : "comparative");
  // WordNet defines most of these as "in a ___ manner", so the adjective says more.
  if (/^.{4,}ly$/.test(word)) add(word.replace(/ily$/, "yly").slice(0, -2), "adj", "adverb");
  return found;
}

/** The lemmatizer drops an ending and takes the first word it finds, so it has "hoped" from hop. */
function spellings(word: string, base: string, part: PartOfSpeech): string[] {
  const ending = word.startsWith(base) ? word.slice(base.length) : "";
  if (part === "noun" || !/^(ed|ing|er|est)$/.test(ending)) return [base];
  return DOUBLES.test(base) ? [`${base}e`] : [base, `${base}e`];
}

function verbMark(word: string): string {
  if (word.endsWith("ing")) return "-ing form";
  if (word.endsWith("s")) return "-s form";
  // An irregular form may be a participle only, as "taken" is.
  return word.endsWith("ed") ? "past tense" : "past form";
}
