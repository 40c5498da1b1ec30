// Sorts words of one syllable by the phonics lesson that first lets a child read them. A word's sounds
// are predicted from its spelling with a beginner's table, and it is kept only if the CMU Pronouncing
// Dictionary agrees in full. That turns away was, put, have, said and work.

import { dictionary } from "cmu-pronouncing-dictionary";
import { readEdits } from "./edits.js";
import { baseForms } from "./grammar.js";

/** From spelling to sound, as a pattern over ARPAbet. */
type Table = Record<string, string>;

function table(text: string): Table {
  return Object.fromEntries(text.split(/,\s*/).map((entry) => entry.split("=")));
}

const SINGLE = table(
  "b=B, c=K, d=D, f=F, g=G, h=HH, j=JH, k=K, l=L, m=M, n=N, p=P, r=R, s=S, t=T, v=V, w=W, x=K S, y=Y, z=Z",
);
/** Taught with the digraphs, but not what a teacher means by one. */
const DOUBLES = table("ff=F, ll=L, ss=S, zz=Z, gg=G, dd=D, nn=N, qu=K W");
const DIGRAPHS = table("tch=CH, sh=SH, ch=CH, th=TH|DH, wh=W|HH W, ph=F, ck=K, ng=NG");
const CONSONANTS: Table = { ...DIGRAPHS, ...DOUBLES, nk: "NG K", ...SINGLE };
const BEFORE_SILENT_E: Table = { ...CONSONANTS, ...table("c=S, g=JH, s=S|Z") };

const SHORT = table("a=AE, e=EH, i=IH, o=AA|AO, u=AH");
const LONG = table("a=EY, e=IY, i=AY, o=OW, u=UW|Y UW");
const TEAMS = table(`igh=AY, ai=EY, ay=EY, ee=IY, ea=IY, ie=AY, oa=OW, oe=OW, ow=OW|AW, ou=AW, oo=UW|UH,
  oi=OY, oy=OY, ew=UW|Y UW, ue=UW|Y UW, au=AO|AA, aw=AO|AA`);
const WITH_R = table("ore=AO R, ar=AA R, or=AO R, er=ER, ir=ER, ur=ER");

const anyOf = (spellings: Table): string => Object.keys(spellings).join("|");
const CONSONANT = new RegExp(anyOf(CONSONANTS), "g");
const SYLLABLE = new RegExp(
  `^((?:${anyOf(CONSONANTS)})*)(${anyOf({ ...WITH_R, ...TEAMS, ...SHORT })})((?:(?![rwy])(?:${anyOf(CONSONANTS)}))*)(e?)$`,
);

/** The stage at which a word is regular, if any. */
export function stageOf(word: string): string | undefined {
  const [, onset = "", vowel, coda = "", e] = SYLLABLE.exec(word) ?? [];
  if (!vowel) return undefined;
  const [before, after] = [onset, coda].map((part): string[] => part.match(CONSONANT) ?? []) as [
    string[],
    string[],
  ];
  if (e && (after.length !== 1 || !(coda in SINGLE || coda === "th"))) return undefined;
  const sounds = [
    ...before.map((spelling) => CONSONANTS[spelling]),
    e ? LONG[vowel] : (SHORT[vowel] ?? TEAMS[vowel] ?? WITH_R[vowel]),
    ...after.map((spelling) => (e ? BEFORE_SILENT_E : CONSONANTS)[spelling]),
  ];
  const predicted = new RegExp(`^${sounds.map((sound) => `(${sound})`).join(" ")}$`);
  const spoken = ["", "(1)", "(2)"].map((variant) => dictionary[word + variant]?.replace(/\d/g, "") ?? "");
  if (!spoken.some((pronunciation) => predicted.test(pronunciation))) return undefined;

  if (vowel in WITH_R) return "r-controlled";
  if (vowel in TEAMS) return "vowel-teams";
  if (e) return "silent-e";
  if (before.length > 1 || after.length > 1 || coda === "nk") return "blends";
  if (onset in DIGRAPHS || coda in DIGRAPHS) return "digraphs";
  return onset in SINGLE && coda in SINGLE ? `short-${vowel}` : "doubles";
}

/** A line for each of these words that has a stage: the word, a tab and the stage. */
export function phonicsLines(words: readonly string[]): string[] {
  const never = readEdits("phonics-never");
  // An -s makes a blend of nearly any word, and teaches nothing new.
  const isPlural = (word: string): boolean =>
    /[^s]s$/.test(word) && baseForms(word).includes(word.slice(0, -1));
  return words
    .filter((word) => word.length >= 3 && word.length <= 5 && !never.has(word) && !isPlural(word))
    .sort()
    .flatMap((word) => (stageOf(word) ? [`${word}\t${stageOf(word)}`] : []));
}
