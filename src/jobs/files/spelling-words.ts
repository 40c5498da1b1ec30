// A teacher's spelling words, as they are typed, pasted or saved: numbered or bulleted, under headings, in a
// sentence, in families, or each with its meaning. Whatever has letters and is not taken is named.

import { fold, isSpelling, plainMarks } from "../../core/words/word.js";

export interface SpellingWords {
  /** As they were written, each once. */
  words: string[];
  leftOut: string[];
}

const LONGEST = 45;
const DIVIDERS = /[\s,;/\\|&+=<>•·–—→，、；]+/;
/** a) b. (c) iv. at the start of a line, and the letter that Word uses for a bullet. */
const LETTERED = /^[\s(]*(?:(?:[a-z]|[ivx]+)[.)]|o\t)\s*(?=\p{L}\p{L})/iu;
const ASIDE = /\([^()]*\)|\[[^[\]]*\]/g;
const BEFORE_REST = /^([^:\t–—=]*?)(:|\t|[–—=]| - )(.*)$/;

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;
const UNITS = anyOf(
  `week list unit lesson grade year term set group level semana lista tema woche liste semaine leçon`,
);
const TOPICS = anyOf(
  `spellings? words? vocabulary palabras ortografía vocabulario lernwörter wörter mots dictée`,
);
const KINDS = anyOf(`spelling sight challenge bonus review tricky vocabulary my our week's`);
/** "Week 3" and "spelling words" are headings wherever they stand. */
const HEADING = new RegExp(
  `^\\W*${UNITS}\\s*#?\\d+\\w?|(?:^|\\s)(?:${KINDS} )+(?:${TOPICS}|list|test)(?!\\p{L})`,
  "giu",
);
/** These are headings only before a colon, or in a first line that has nothing else. */
const LABEL = new RegExp(
  `^(?:${UNITS}|${TOPICS}|${KINDS}|name|date|count|frequency|sentence|meaning|definition|no|\\p{L}+day)$`,
  "iu",
);
const FIRST_LINE = new RegExp(
  `^\\W*(?:(?!word$)${TOPICS}\\W*|words?[,;\\t]+(?:count|frequency|sentence|meaning|definition).*)$`,
  "iu",
);
const LITTLE = new RegExp(
  `^${anyOf(`a an the to of in on is was are i my you it he she we un una el la de ein eine der die das le une`)}$`,
  "i",
);
const LAST_JOINER = /(,[^,]*?\p{L}\S*|,)\s+(and|or|y|e|und|et)\s+(?=[^\s,]+\s*$)/iu;

/** What one line gives, or would give if no other line had words. */
interface Line extends SpellingWords {
  /** It looks like a heading or a sentence. */
  aside?: string;
}

export function readSpellingWords(text: string): SpellingWords {
  const rows = plainMarks(text.normalize("NFC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/[\n-\r\u0085\u2028\u2029]/)
    .filter((row) => /\p{L}/u.test(row));
  // A title has no number or bullet, where all the lines under it do.
  const isItem = (row: string): boolean => /^\s*[^\s\p{L}"“']/u.test(row) || LETTERED.test(row);
  const titled =
    rows.length > 2 && !isItem(rows[0]!) && rows.slice(1).every(isItem) && tokensOf(rows[0]!).length > 1;
  const lines = rows.map((row, at) => readLine(row, at === 0 && (titled || FIRST_LINE.test(row.trim()))));
  const hasList = lines.some(({ aside, words }) => aside === undefined && words.length > 0);
  const read = lines.map((line) => (hasList && line.aside ? { words: [], leftOut: [line.aside] } : line));
  return {
    words: [...new Set(read.flatMap(({ words }) => words))],
    leftOut: [...new Set(read.flatMap(({ leftOut }) => leftOut))],
  };
}

function readLine(row: string, isTitle: boolean): Line {
  const leftOut: string[] = [];
  const leave = (part: string): string => {
    if (/\p{L}/u.test(part)) leftOut.push(part.trim());
    return " ";
  };
  if (/^\s*#\s*\p{L}/u.test(row)) return { words: [], leftOut: [row.trim()] };
  let rest = row
    .replace(LETTERED, "")
    .replace(ASIDE, leave)
    .replace(/^[^\p{L}]*\s/u, "");
  const [, label = "", divider, after = ""] = BEFORE_REST.exec(rest) ?? [];
  const [first, ...others] = tokensOf(rest);
  const isSentence = others.length >= 3 && /[.!?]\W*$/.test(rest) && !rest.includes(",");
  if (isDefined(label, after)) rest = label + leave(after);
  else if (isSentence && others.some((word) => fold(word) === fold(first!)) && !LITTLE.test(first!))
    rest = first + leave(rest.slice(rest.indexOf(first!) + first!.length));
  else if (!label.includes(",") && (divider === ":" || (isFamily(label, after) && !after.includes(divider!))))
    rest = leave(label) + after;
  const asides = leftOut.length;
  // A second label may follow on the same line.
  rest = rest.replace(/(^|\s)[^\s:]+:(?=\s|$)/g, leave).replace(HEADING, leave);
  const isHeading = leftOut.length > asides && divider !== ":" && !rest.includes(",") && !hasPlainList(rest);
  const isProse =
    asides === 0 &&
    isSentence &&
    /^\p{Lu}/u.test(rest) &&
    others.some((word) => LITTLE.test(word) || /^(these|this)$/.test(word));
  const words = wordsIn(withoutSentence(rest, leave), leave);
  return { words, leftOut, aside: isTitle || isHeading || isProse ? row.trim() : undefined };
}

/** "Week 1 cat bat hat" is a list, while "Week 1 Short a" and "Spelling words for Monday" are headings. */
function hasPlainList(text: string): boolean {
  const tokens = tokensOf(text);
  return (
    tokens.length >= 3 &&
    tokens.every((token) => token === fold(token) && token.length > 1 && !LABEL.test(token))
  );
}

/** "ship: a big boat". */
function isDefined(label: string, after: string): boolean {
  const [word, ...more] = tokensOf(label);
  const tokens = tokensOf(after);
  if (!word || more.length > 0 || /\d/.test(label.slice(label.indexOf(word))) || isFamily(label, after))
    return false;
  if (tokens.length >= 3 && tokens.some((token) => fold(token) === fold(word))) return true;
  const little = tokens.filter((token) => LITTLE.test(token)).length;
  const isList = after.split(",").length >= tokens.length - 1 && after.includes(",");
  const isLabel = LABEL.test(word) && word !== fold(word);
  return !isLabel && !isList && little > 0 && little < 0.7 * tokens.length;
}

/** "at: cat bat hat". */
function isFamily(label: string, after: string): boolean {
  const [part, ...more] = tokensOf(label).filter((token) => !/^(family|words)$/i.test(token));
  const members = tokensOf(after);
  return (
    part !== undefined &&
    more.length === 0 &&
    members.length > 1 &&
    members.every((word) => fold(word).includes(fold(part)))
  );
}

/** "This week's words are ship, shop and fish" without its opening and its "and". */
function withoutSentence(text: string, leave: (part: string) => string): string {
  const listed = text.replace(LAST_JOINER, (_, before, joiner) => `${before},${leave(joiner)}`);
  const [opening = "", ...items] = listed.split(",");
  const lead = opening.trim().split(/\s+/);
  const opens = items.length > 0 && lead.length > 1 && items.every((item) => tokensOf(item).length <= 1);
  if (!opens || !(tokensOf(opening).length > 2 || /^(are|is|son|sind|sont)$/.test(lead.at(-2)!)))
    return listed;
  leave(lead.slice(0, -1).join(" "));
  return [lead.at(-1), ...items].join(",");
}

function wordsIn(text: string, leave: (part: string) => string): string[] {
  const entries = text.split(DIVIDERS).filter((entry) => /\p{L}/u.test(entry));
  return entries.flatMap((entry) => {
    const word = bare(entry);
    // A hyphen before a word is a bullet, unless the others end in it.
    const isAffix =
      /\p{L}-$/u.test(entry) ||
      (entry.startsWith("-") && entries.some((other) => other !== entry && bare(other).endsWith(word)));
    if (word.length <= LONGEST && isSpelling(word) && !isAffix) return word;
    leave(entry);
    return [];
  });
}

function tokensOf(text: string): string[] {
  return text
    .split(DIVIDERS)
    .map(bare)
    .filter((token) => /\p{L}/u.test(token));
}

/** Without the number, bullet or punctuation around it. Mr. and girls' keep their last mark. */
function bare(entry: string): string {
  const start = entry.search(/\p{L}/u);
  if (start < 0 || entry.length > 4 * LONGEST) return entry;
  const opening = entry.slice(0, start);
  const [, word, closing] = /^(.*[\p{L}\p{M}\d])(.*)$/u.exec(entry.slice(/\d$/.test(opening) ? 0 : start))!;
  const marked = word! + closing!.slice(0, 1);
  const isQuote = closing!.startsWith("'") && (opening.includes("'") || !/s$/i.test(word!));
  return isSpelling(marked) && !isQuote ? marked : word!;
}
