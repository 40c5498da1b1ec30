// Turns WordNet's definitions into clues: the most used sense that is decent and keeps the word secret.

import { baseForms } from "../english/grammar.js";
import { Decency } from "./decency.js";
import { givesAway } from "./giveaway.js";
import { inflectionsOf } from "./inflections.js";
import { type PartOfSpeech, type Sense, WordNet } from "./wordnet.js";

const MAX_LENGTH = 100;
const BLANK = "___";
/** A clue with a blank wins only over senses that are used less than this share as often. */
const BLANK_WEIGHT = 0.7;
/** A person sense that is used this often is no figure of speech: a soldier is not first an ant. */
const LITERAL_USES = 4;
/** Words that tell nothing, once the one beside them is blanked: "in a ___ manner". */
const FILLER = new Set(
  `a an the of or and to in on by as at for from with into not no is are be being been that which who it its
  someone something somebody person one act state quality property condition manner way make made cause become
  having relating related pertaining characteristic characterized capable process degree`.split(/\s+/),
);

interface Reading {
  base: string;
  sense: Sense;
  mark?: string;
  weight: number;
}

/** A clue for each of these words that has a usable sense. */
export function deriveClues(words: Iterable<string>): Map<string, string> {
  const wordNet = new WordNet();
  const decency = new Decency();
  const clues = new Map<string, string>();
  for (const word of words) {
    const clue = bestClue(word, wordNet, decency);
    if (clue) clues.set(word, clue[0]!.toUpperCase() + clue.slice(1));
  }
  return clues;
}

function bestClue(word: string, wordNet: WordNet, decency: Decency): string | undefined {
  const readings = readingsOf(word, wordNet);
  if (readings.length === 0) return undefined;
  const forms = [...new Set([word, ...baseForms(word), ...readings.map(({ base }) => base)])];
  const isSecret = (other: string): boolean => givesAway(other.toLowerCase(), forms);
  let blanked: { clue: string; weight: number } | undefined;
  for (const { base, sense, mark, weight } of readings) {
    if (blanked && weight < blanked.weight) break;
    const synset = wordNet.synsetOf(sense);
    // The index folds case, so it offers names and symbols too: Bush, He.
    if (!synset.words.includes(base) || !decency.allows(word, synset)) continue;
    if (mark?.match(/[a-z]{4,}/g)?.some((other) => forms.some((form) => other.includes(form)))) continue;
    const text = firstClause(
      sense.part === "verb" ? withObject(synset.definition) : synset.definition,
    ).replace(/[a-z]+/gi, (other) => (isSecret(other) ? BLANK : other));
    const clue = mark ? `${text} (${mark})` : text;
    if (!text.includes(BLANK) && text !== "") return clue;
    if (!blanked && saysEnough(text)) blanked = { clue, weight: weight * BLANK_WEIGHT };
  }
  return blanked?.clue;
}

/** The word's own senses and those of the words that it inflects, likeliest first. */
function readingsOf(word: string, wordNet: WordNet): Reading[] {
  const own = wordNet.sensesOf(word);
  // A "building" is more than a form of build, and a "stranger" of strange. But "shoes" are just shoes.
  const standsAlone = own.some(({ uses }) => uses > 0)
    ? !word.endsWith("s")
    : own.length > 0 && /(er|ly)$/.test(word);
  // Among senses used equally, the one named after the word wins: lettuce is a plant before it is money.
  const weigh = (base: string, sense: Sense): number =>
    sense.uses + (wordNet.isNamedFor(sense, base) ? 1.5 : 1);
  const literal = (base: string, part?: PartOfSpeech): Sense[] =>
    wordNet.sensesOf(base, part).filter((sense) => !likensToAnimal(base, sense, wordNet));
  const readings: Reading[] = literal(word).map((sense) => ({
    base: word,
    sense,
    weight: weigh(word, sense),
  }));
  for (const { base, part, mark } of inflectionsOf(word, wordNet)) {
    for (const sense of literal(base, part)) {
      const weight = weigh(base, sense);
      // A weight below 1 comes after every sense of the word itself.
      readings.push({ base, sense, mark, weight: standsAlone ? weight / (weight + 1) : weight });
    }
  }
  return readings.sort((a, b) => b.weight - a.weight || a.sense.number - b.sense.number);
}

/** Whether the sense calls a person by an animal's name: whale, shrew. It is the other way round for a diver. */
function likensToAnimal(base: string, sense: Sense, wordNet: WordNet): boolean {
  if (sense.kind !== "person" || sense.uses >= LITERAL_USES) return false;
  // A title or a trade is defined more exactly: an admiral is not first a butterfly.
  if (!/\b(person|someone|individual|fellow|woman)\b/.test(wordNet.synsetOf(sense).definition)) return false;
  const namesADoer = /[eo]r$/.test(base) && isVerbStem(base.slice(0, -2), wordNet);
  return !namesADoer && wordNet.sensesOf(base).some(({ kind }) => kind === "animal");
}

/** Whether this is a verb as it is spelled before an ending: box, div(e), run(n). */
function isVerbStem(stem: string, wordNet: WordNet): boolean {
  return [stem, `${stem}e`, stem.slice(0, -1)].some((verb) => wordNet.sensesOf(verb, "verb").length > 0);
}

/** WordNet leaves out a verb's object, which reads as a slip: "deprive of by deceit". */
function withObject(definition: string): string {
  return definition.replace(
    /\b(of|at|for|into) (?=(by|with|in|to|from|so as) )|\bto (?=in order )/,
    "$&something ",
  );
}

/** The definition up to its first semicolon, without asides, and cut at a pause if it is still long. */
function firstClause(definition: string): string {
  const bare = definition
    // An aside that is an object must stay: "add impurities to (a semiconductor) in order to".
    .replace(/\b(to|of|at|on|for|from|into|with) \(((?:an? |the |some)[a-z' ]+)\)(?= [a-z])/g, "$1 $2")
    .replace(/\s*\([^()]*\)/g, "")
    .split(/[;:(]/, 1)[0]!;
  // A very short one needs its aside: "satisfy (thirst)".
  const [, verb, object] = /^([a-z ]{1,20}) \(([a-z ]{1,30})\)\s*(;|$)/.exec(definition) ?? [];
  if (verb) return `${verb} (${object})`;
  const clause = bare
    .replace(/`/g, "'")
    .replace(/^(an )?informal terms? (for|referring to) /, "")
    .replace(/^[\s,]+|(,? e\.g\.|,? as in|[\s,.)])+$/g, "");
  if (clause.length <= MAX_LENGTH) return clause;
  const start = clause.slice(0, MAX_LENGTH);
  const toPause =
    /^(.{30,}?)((?<! and| or),? (especially|usually|typically|often|such as|but)\b|, | (and |or |in |of |to |by |on |for |from |with )?(that|which|having) )/;
  const toFirstPause = toPause.exec(start)?.[1]?.replace(/(,? (and|or|such|such as))+$/, "");
  return toFirstPause ?? `${start.slice(0, start.lastIndexOf(" "))}…`;
}

function saysEnough(text: string): boolean {
  return (text.match(/[a-z]+/g) ?? []).filter((word) => !FILLER.has(word)).length >= 2;
}
