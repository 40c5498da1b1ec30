// The word sources that the worker holds between jobs.

import type { Vocabulary } from "../../../src/english.js";
import { fetchLanguage } from "../../../src/jobs/words/fetch-language.js";
import { WordSource } from "../../../src/jobs/words/word-source.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import { badList, MAX_BYTES, tooManyBytes } from "../../../src/lists/refusals.js";
import type { Report } from "../../../src/lists/types.js";
import type { ListOptions } from "../../../src/lists.js";

/** A user's list. Every call carries it, which costs nothing for a blob, so a new worker can take over. */
export interface OwnList {
  id: string;
  name: string;
  content: Blob;
  options: ListOptions;
}

/** The words that the user chose. Their own list outranks a vocabulary. */
export interface WordChoice {
  language?: LanguageCode;
  vocabulary?: Vocabulary;
  list?: OwnList;
}

interface Opened {
  source: WordSource;
  /** How the user's list was read. */
  report?: Report;
}

/** Children use the app, so not even its widest vocabulary has the sensitive words. */
const sources = new Map<LanguageCode, WordSource>([["en", new WordSource({ sensitive: false })]]);

export async function builtIn(code: LanguageCode = "en"): Promise<WordSource> {
  if (!sources.has(code)) sources.set(code, new WordSource({ sensitive: false }, await fetchLanguage(code)));
  return sources.get(code)!;
}

let lastList: { id: string; opened: Promise<Opened> } | undefined;

export async function sourceOf({ language, vocabulary, list }: WordChoice): Promise<Opened> {
  const source = await builtIn(language);
  if (!list) return { source: source.withVocabulary(vocabulary) };
  const id = `${list.id} ${language}`;
  if (lastList?.id !== id) lastList = { id, opened: open(list, source) };
  return lastList.opened;
}

/** The list reader is fetched only when the user brings a list. */
async function open(
  { name, content, options }: OwnList,
  { language, toLetters }: WordSource,
): Promise<Opened> {
  const { readLists } = await import("../../../src/jobs/files/read-lists.js");
  const { reports, ...read } = await readLists([{ name, read: () => bytesOf(content) }], options, toLetters);
  return { source: new WordSource(read, language), report: reports[0] };
}

export async function bytesOf(content: Blob): Promise<Uint8Array> {
  if (content.size > MAX_BYTES) throw tooManyBytes();
  const bytes = await content.arrayBuffer().catch(() => {
    throw badList("It cannot be read. Choose a file, not a folder, and choose it again after an edit.");
  });
  return new Uint8Array(bytes);
}
