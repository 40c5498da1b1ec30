// How English spells its sounds, in words of one syllable.

import type { Unit } from "../../core/words/sounds.js";

/** From each grapheme to its sounds, the usual one first. uu is the vowel of book, and dh the th of this. */
function table(text: string): Map<string, string[]> {
  const entries = text
    .trim()
    .split(/\s+/)
    .map((entry) => entry.split("=") as [string, string?]);
  return new Map(entries.map(([grapheme, sounds = grapheme]) => [grapheme, sounds.split("|")]));
}

const CONSONANTS = table(`tch=ch sh ch th=th|dh wh=w ph=f ck=k ng qu=kw kn=n wr=r
  bb=b dd=d ff=f gg=g ll=l nn=n ss=s tt=t zz=z
  b c=k|s d=d|t f g=g|j h j k l m n p r s=s|z t v w x=ks y z`);
/** These only follow the vowel. */
const ENDINGS = table("dge=j the=dh ce=s ge=j se=s|z ve=v ze=z mb=m gn=n ed=d|t");
const SPLIT = table("a_e=ā e_e=ē i_e=ī o_e=ō|u u_e=oo|yoo");
const VOWELS = table(`augh=aw eigh=ā igh=ī air are=air ear=ear|air|er eer=ear ore=or oar=or oor=or our=or
  ar or=or|er er ir=er ur=er ai=ā ay=ā ee=ē ea=ē|e|ā ie=ī|ē oa=ō oe=ō ow=ō|ow ou=ow|u|oo oo=oo|uu oi oy=oi
  ew=oo|yoo ue=oo|yoo ui=oo ey=ā|ē au=aw aw a=a|aw|o e=e|ē i=i|ī o=o|ō|u|oo u=u|uu y=ī|i`);

export function isGrapheme(text: string): boolean {
  return [CONSONANTS, ENDINGS, SPLIT, VOWELS].some((graphemes) => graphemes.has(text));
}

export function isVowelUnit({ grapheme, sound }: Unit): boolean {
  return SPLIT.has(grapheme) || (VOWELS.has(grapheme) && sound !== "y");
}

export function usualUnit(grapheme: string): Unit {
  const sounds = [CONSONANTS, ENDINGS, SPLIT, VOWELS]
    .map((graphemes) => graphemes.get(grapheme))
    .find(Boolean);
  return { grapheme, sound: sounds?.[0] ?? grapheme };
}

function* starting(graphemes: Map<string, string[]>, text: string): Generator<[Unit, rest: string]> {
  for (const [grapheme, sounds] of graphemes)
    if (text.startsWith(grapheme))
      for (const sound of sounds) yield [{ grapheme, sound }, text.slice(grapheme.length)];
}

function* codas(text: string): Generator<Unit[]> {
  if (text === "") yield [];
  for (const graphemes of [ENDINGS, CONSONANTS])
    for (const [unit, rest] of starting(graphemes, text))
      if (!/^[hrwy]$/.test(unit.grapheme)) for (const others of codas(rest)) yield [unit, ...others];
}

/** Every way to sound out a spelling as one syllable, the likeliest first. */
export function* readingsOf(text: string): Generator<Unit[]> {
  const [, vowel, consonant, ending = ""] = /^([aeiou])([^aeiourwxy]|th)e([sd]?)$/.exec(text) ?? [];
  for (const sound of SPLIT.get(`${vowel}_e`) ?? [])
    for (const coda of codas(consonant + ending)) yield [{ grapheme: `${vowel}_e`, sound }, ...coda];
  for (const [unit, rest] of starting(VOWELS, text)) for (const coda of codas(rest)) yield [unit, ...coda];
  for (const [unit, rest] of starting(CONSONANTS, text))
    for (const others of readingsOf(rest)) yield [unit, ...others];
}
