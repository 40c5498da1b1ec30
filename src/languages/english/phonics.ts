// The phonics lessons, by stage or by grapheme, and each word's sounds. No entry point of the library loads this.

import { readUnits, type Unit } from "../../core/words/sounds.js";
import { textsIn } from "../chunks.js";
import { STAGES } from "./generated/phonics/index.js";
import { SOUNDS } from "./generated/sounds/index.js";

export interface PhonicsSet {
  /** The words that the lesson teaches. */
  own: ReadonlySet<string>;
  /** Those of them that make up at least half of a chain. */
  focus: ReadonlySet<string>;
  /** Those of them that hold something that a later lesson teaches, and so are a last resort. */
  ahead?: ReadonlySet<string>;
  /** All that its pupils can read by then. */
  readable: ReadonlySet<string>;
}

const VOWELS = ["short-a", "short-e", "short-i", "short-o", "short-u"];
const LATER = ["digraphs", "blends", "silent-e", "vowel-teams", "r-controlled"];
export const SETS = [...VOWELS, "cvc", ...LATER];

/** By the stage that teaches them, in teaching order. */
const TAUGHT = new Map(
  Object.entries({
    cvc: "s a t p i n m d g o c k e u r h b f l j v w x y z",
    doubles: "ff ll ss zz qu",
    digraphs: "ck sh ch th ng wh tch dge ph",
    "silent-e": "a_e i_e o_e u_e e_e",
    "vowel-teams": "ai ee oa oo igh ay ea ie oe ow ou oi oy ew ue aw au",
    "r-controlled": "ar or ore er ir ur",
  }).map(([stage, graphemes]) => [stage, graphemes.split(" ")]),
);
export const GRAPHEMES = [...TAUGHT.values()].flat();
/** The others are in too few words to make a lesson alone. */
export const OFFERED =
  "ll ss ck sh ch th ng tch a_e i_e o_e u_e ai,ay ai ay ee ea igh oa ow oo ou oi,oy oi aw ar or er,ir,ur".split(
    " ",
  );

const sounds = textsIn([SOUNDS]);

/** Nothing for a word that has several syllables, or that no beginner could sound out. */
export function unitsOf(word: string): Unit[] | undefined {
  const text = sounds.get(word);
  return text === undefined ? undefined : readUnits(text);
}

const graphemesOf = (word: string): string[] => unitsOf(word)!.map(({ grapheme }) => grapheme);

/** A word such as "at" comes with its vowel's lesson, though no lesson is about it. */
function wordsOf(stages: readonly string[]): string[] {
  return stages.flatMap((stage) => [
    ...STAGES[stage]!,
    ...(stage.startsWith("short") ? (STAGES[stage.replace("short", "vc")] ?? []) : []),
  ]);
}

/** Doubled letters (bell, egg) and qu come before the digraphs. */
function stagesBefore(stage: string): string[] {
  return [
    ...VOWELS,
    ...(stage === "cvc" || stage === "doubles" ? [] : ["doubles", ...LATER.slice(0, LATER.indexOf(stage))]),
  ];
}

export function setNamed(name: string): PhonicsSet {
  const stages = name === "cvc" ? VOWELS : [name];
  const own = stages.flatMap((stage) => STAGES[stage]!);
  // ck and ng are in so many words that they would crowd out the digraphs that a teacher means.
  const focus = name === "digraphs" ? own.filter((word) => /[sctw]h/.test(word)) : own;
  const readable = wordsOf([...stages, ...(LATER.includes(name) ? stagesBefore(name) : [])]);
  return { own: new Set(own), focus: new Set(focus), readable: new Set(readable) };
}

export function setOfGraphemes(graphemes: readonly string[]): PhonicsSet {
  const latest = Math.max(...graphemes.map((grapheme) => GRAPHEMES.indexOf(grapheme)));
  const [stage] = [...TAUGHT].find(([, taught]) => taught.includes(GRAPHEMES[latest]!))!;
  const earlier = wordsOf(stagesBefore(stage));
  const holds = (word: string): boolean => graphemesOf(word).some((grapheme) => graphemes.includes(grapheme));
  const isTaught = (word: string): boolean =>
    graphemesOf(word).every((grapheme) => GRAPHEMES.indexOf(grapheme) <= latest);
  const alike = stage === "cvc" ? [] : wordsOf([stage]).filter(isTaught);
  // Too few words have a digraph and no blend.
  const blends = stage === "digraphs" ? wordsOf(["blends"]).filter(isTaught) : [];
  const own = new Set([...earlier, ...alike, ...blends].filter(holds));
  // These vowels share no ending with a short one (day, boil), so their chains pass through the teams before them.
  const needsAlike = graphemes.some((grapheme) =>
    ["ay", "oi", "oy", "igh", "ow", "aw", "ew", "ue", "ie", "oe"].includes(grapheme),
  );
  return {
    own,
    focus: own,
    ahead: new Set(blends),
    readable: new Set([...own, ...earlier, ...(needsAlike ? alike : [])]),
  };
}

/** The regular words that these graphemes spell. */
export function decodableWith(graphemes: ReadonlySet<string>): Set<string> {
  const words = Object.values(STAGES).flat();
  return new Set(words.filter((word) => graphemesOf(word).every((grapheme) => graphemes.has(grapheme))));
}
