// Splits words of one syllable into graphemes, as the CMU Pronouncing Dictionary says that they sound, and
// sorts the regular ones by the phonics lesson that first lets a child read them. Was, put and have are not.

import { dictionary } from "cmu-pronouncing-dictionary";
import { isSplit, type Unit, writeUnits } from "../../src/core/words/sounds.js";
import { isVowelUnit, readingsOf, usualUnit } from "../../src/languages/english/graphemes.js";
import { readEdits } from "./edits.js";
import { baseForms } from "./grammar.js";

/** A sound as a pattern over ARPAbet, where that is not its own name. The dictionary has dog with AO, and hog with AA. */
const PHONEMES: Record<string, string> = Object.fromEntries(
  `a=AE, e=EH, i=IH, o=AA|AO, u=AH, ā=EY, ē=IY, ī=AY, ō=OW, oo=UW, yoo=Y UW, uu=UH, ow=AW, oi=OY, aw=AO|AA,
  ar=AA R, or=AO R, air=EH R, ear=IH R|IY R, h=HH, j=JH, ks=K S, kw=K W, w=W|HH W`
    .split(/,\s*/)
    .map((entry) => entry.split("=")),
);

/** The first pronunciation may be an unstressed one, as it is for "and", so each is tried. */
export function unitsOf(word: string): Unit[] | undefined {
  const spoken = ["", "(1)", "(2)"].flatMap((variant) => dictionary[word + variant] ?? []);
  for (const pronunciation of spoken) {
    if (pronunciation.match(/\d/g)?.length !== 1) continue;
    // Children are taught the n of sink as n.
    const phonemes = pronunciation.replace(/\d/g, "").replace("NG K", "N K");
    for (const units of readingsOf(word)) {
      const pattern = units.map(({ sound }) => `(${PHONEMES[sound] ?? sound.toUpperCase()})`).join(" ");
      if (new RegExp(`^${pattern}$`).test(phonemes)) return units;
    }
  }
  return undefined;
}

const among = (graphemes: string) => (unit: Unit) => graphemes.split(" ").includes(unit.grapheme);
const isDigraph = among("tch dge sh ch th wh ph ck ng");
/** Taught with the digraphs, but not what a teacher means by one. */
const isDouble = among("ff ll ss zz gg dd nn qu");
const isTeam = among("igh ai ay ee ea ie oa oe ow ou oo oi oy ew ue au aw");
const isWithR = among("ore ar or er ir ur");
const hasTwoUsualSounds = among("th ow oo ew ue u_e");

function isRegular(unit: Unit, before: Unit | undefined): boolean {
  const { grapheme, sound } = unit;
  const isTaught =
    grapheme.length === 1 ||
    isSplit(grapheme) ||
    [isDigraph, isDouble, isTeam, isWithR].some((is) => is(unit));
  // As in face, cage and nose.
  const isSoft = before !== undefined && isSplit(before.grapheme) && among("c g s")(unit);
  return isTaught && (sound === usualUnit(grapheme).sound || hasTwoUsualSounds(unit) || isSoft);
}

/** The stage at which a word is regular, if any. */
function stageOf(word: string): string | undefined {
  const units = unitsOf(word);
  if (!units?.every((unit, at) => isRegular(unit, units[at - 1]))) return undefined;
  const at = units.findIndex(isVowelUnit);
  const [vowel, after] = [units[at]!, units.length - 1 - at];
  if (isWithR(vowel)) return "r-controlled";
  if (isTeam(vowel)) return "vowel-teams";
  if (isSplit(vowel.grapheme)) return after === 1 ? "silent-e" : undefined;
  if (after === 0) return undefined;
  if (at > 1 || after > 1) return "blends";
  if (units.some(isDigraph)) return "digraphs";
  if (units.some(isDouble)) return "doubles";
  return at === 0 ? `vc-${vowel.grapheme}` : `short-${vowel.grapheme}`;
}

/** A line for each of these words that has a stage: the word, a tab and the stage. */
export function phonicsLines(words: readonly string[], kids: ReadonlySet<string>): string[] {
  const never = readEdits("phonics-never");
  // An -s makes a blend of nearly any word, and teaches nothing new.
  const isPlural = (word: string): boolean =>
    /[^s]s$/.test(word) && baseForms(word).includes(word.slice(0, -1));
  const hasLength = (word: string): boolean => Math.abs(word.length - 4) <= (kids.has(word) ? 2 : 1);
  return words
    .filter((word) => hasLength(word) && !never.has(word) && !isPlural(word))
    .sort()
    .flatMap((word) => (stageOf(word) ? [`${word}\t${stageOf(word)}`] : []));
}

/** A line for each word that can be sounded out: the word, a tab and its units. */
export function soundLines(words: readonly string[]): string[] {
  return [...words].sort().flatMap((word) => {
    const units = unitsOf(word);
    return units ? `${word}\t${writeUnits(units)}` : [];
  });
}
