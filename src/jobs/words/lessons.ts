// Themes, phonics sets and letters: the ways in which a teacher narrows the words.

import { WordLadderError } from "../../core/errors.js";
import { checkChoice } from "../../core/options.js";
import { quote, series } from "../../core/text.js";
import type { ChainMove } from "../../core/words/leaps.js";
import type { Lexicon } from "../../core/words/lexicon.js";
import { needsResizing } from "../../core/words/moves.js";
import { fold, lengthOf, lettersOf } from "../../core/words/word.js";
import { isGrapheme } from "../../languages/english/graphemes.js";
import type { PhonicsSet } from "../../languages/english/phonics.js";
import type { Theme } from "../../languages/language.js";
import type { Pair } from "../../puzzle/dealt.js";
import type { Basics } from "../../puzzle/generate-options.js";
import { seededShuffle } from "../../puzzle/random.js";
import type { PuzzleRequest } from "../../worksheet/request.js";
import { loadPhonics } from "./sounds.js";
import type { WordSource } from "./word-source.js";

export type Lesson = Pick<PuzzleRequest, "theme" | "phonics" | "letters">;

/** A lesson in phonics or letters is for the narrowest vocabulary, unless the teacher chose other words. */
export function sourceForLesson(source: WordSource, { phonics, letters }: Lesson): WordSource {
  return source.automatic && (phonics ?? letters) !== undefined
    ? source.withVocabulary(source.language.vocabularies[0])
    : source;
}

export async function themeOf({ language }: WordSource, { theme }: Lesson): Promise<Theme | undefined> {
  return theme === undefined ? undefined : pick(language.name, "theme", theme, await language.loadThemes());
}

export async function phonicsOf(source: WordSource, { phonics }: Lesson): Promise<PhonicsSet | undefined> {
  if (phonics === undefined) return undefined;
  const { SETS, GRAPHEMES, setNamed, setOfGraphemes } = await loadPhonics(source, "phonics sets");
  if (SETS.includes(fold(phonics))) return setNamed(fold(phonics));
  const graphemes = graphemesIn(phonics);
  if (graphemes.length > 0 && graphemes.every((grapheme) => GRAPHEMES.includes(grapheme)))
    return setOfGraphemes(graphemes);
  throw new WordLadderError(
    "invalid-option",
    `Unknown phonics set ${quote(phonics)}. Choose from ${series(SETS, "and")}, or give graphemes: ${GRAPHEMES.filter(({ length }) => length > 1).join(", ")}.`,
  );
}

/** Teachers write a split one as a_e or a-e, and may put slashes round a sound. */
function graphemesIn(text: string): string[] {
  return fold(text)
    .replace(/\b([aeiou])[-–]e\b/g, "$1_e")
    .split(/[\s,;/]+/)
    .filter(Boolean);
}

/** A lesson on graphemes goes by sound, unless moves are given. With `always`, any English lesson does. */
export async function movesForLesson(
  source: WordSource,
  request: Lesson & { moves?: readonly ChainMove[] },
  always = false,
): Promise<readonly ChainMove[] | undefined> {
  const { moves, phonics, letters } = request;
  if (
    moves ||
    source.language.code !== "en" ||
    (phonics ?? (source.list ? undefined : letters)) === undefined
  )
    return moves;
  const { SETS } = await loadPhonics(source);
  return always || (phonics !== undefined && !SETS.includes(fold(phonics))) ? ["sound"] : undefined;
}

function pick<T>(language: string, what: string, name: string, choices: ReadonlyMap<string, T>): T {
  if (choices.size === 0)
    throw new WordLadderError(
      "invalid-option",
      `${language} has no ${what}s. Leave that out, or give words of your own to include.`,
    );
  return choices.get(checkChoice(what, fold(name), [...choices.keys()]))!;
}

/** Whether a word keeps to the lesson's letters. A built-in English word must also be sounded out with them. */
export async function spelledWith(
  source: WordSource,
  { letters }: Lesson,
): Promise<(word: string) => boolean> {
  if (letters === undefined) return () => true;
  const { language, list } = source;
  const phonics = language.code === "en" && !list ? await loadPhonics(source) : undefined;
  const parts = graphemesIn(language.letters.fold(letters));
  const taught = new Set(parts.flatMap((part) => (phonics && isGrapheme(part) ? part : lettersOf(part))));
  if (taught.size === 0 || [...taught].some((grapheme) => !/\p{L}/u.test(grapheme)))
    throw new WordLadderError(
      "invalid-option",
      `Give each letter taught so far, as in satpinmd or s,a,t,ch,ck, not ${quote(letters)}.`,
    );
  if (taught.has("q")) taught.add("qu");
  const decodable = phonics?.decodableWith(taught);
  return (word) => decodable?.has(word) ?? lettersOf(word).every((letter) => taught.has(letter));
}

export function themeWords(theme: Theme): string[] {
  return "words" in theme ? theme.words : theme.pairs.flat();
}

/** The theme's pairs that the lexicon, the ends and the length allow, in the seed's order. */
export function themePairs(theme: Theme, lexicon: Lexicon, request: Basics): Pair[] {
  const { from, to, endLength, moves, avoid } = request;
  const listed = (word: string): boolean => lexicon.has(word) && !avoid.includes(word);
  const words = "words" in theme ? theme.words.filter(listed) : [];
  const pairs: Pair[] =
    "pairs" in theme
      ? theme.pairs
      : words.flatMap((a) => words.filter((b) => b !== a).map((b) => [a, b] as const));
  const fits = (word: string, fixed: string | undefined): boolean =>
    fixed === undefined
      ? listed(word) && (!endLength || lengthOf(word) === endLength)
      : word === fixed && lexicon.has(word);
  const allowed = pairs.filter(([a, b]) => fits(a, from) && fits(b, to) && !needsResizing(a, b, moves));
  return [...seededShuffle(request.seed)(allowed)];
}

export function themeCaption({ caption }: Theme, from: string, to: string): string {
  return caption.replace("{FROM}", from.toUpperCase()).replace("{TO}", to.toUpperCase());
}

export async function themeNames({ language }: WordSource): Promise<string[]> {
  return [...(await language.loadThemes()).keys()];
}

/** In teaching order: the sets, and then the graphemes. */
export async function phonicsNames(source: WordSource): Promise<{ sets: string[]; graphemes: string[] }> {
  const { SETS, OFFERED } = await loadPhonics(source);
  return { sets: SETS, graphemes: OFFERED };
}
