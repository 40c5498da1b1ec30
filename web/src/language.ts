// The language of the page: which one is chosen, and fetching it.

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { fetchLanguage } from "../../src/jobs/words/fetch-language.js";
import { knownLanguage, LANGUAGE_CODES, type LanguageCode } from "../../src/languages/codes.js";
import { englishBasics } from "../../src/languages/english/basics.js";
import type { LanguageBasics } from "../../src/languages/language.js";
import type { PlaySentences } from "../../src/languages/sentences.js";
import { ENGLISH_PLAY, loadPlaySentences } from "../../src/messages/play-in-language.js";
import { load, save } from "./storage.js";

export interface Speaking {
  language: LanguageBasics;
  /** English outside Play. */
  say: PlaySentences;
}

const ENGLISH: Speaking = { language: englishBasics, say: ENGLISH_PLAY };
const KEY = "language";

export const SpeakingContext = createContext(ENGLISH);
export const useSpeaking = (): Speaking => useContext(SpeakingContext);

const readChoice = ({ code }: Record<string, unknown>): { code: LanguageCode } => ({
  code: knownLanguage(code) ?? "en",
});

export const storedLanguage = (): LanguageCode | undefined => load(KEY, readChoice)?.code;

export function storeLanguage(code: LanguageCode): void {
  save(KEY, { code }, readChoice);
}

/** The first of the browser's languages that is built in. */
export function browsersLanguage(): LanguageCode | undefined {
  return navigator.languages.flatMap((tag) => LANGUAGE_CODES.filter((code) => code === tag.split("-")[0]))[0];
}

const fetched = new Map<LanguageCode, Speaking | "failed">([["en", ENGLISH]]);

/** Nothing while it is on its way. A page remembers a failed download, so only a reload can try again. */
export function useFetched(code: LanguageCode): Speaking | "failed" | undefined {
  const [, redraw] = useState({});
  useEffect(() => {
    if (fetched.has(code)) return;
    Promise.all([fetchLanguage(code), loadPlaySentences(code)])
      .then(
        ([language, say]) => fetched.set(code, { language, say }),
        () => fetched.set(code, "failed"),
      )
      .then(() => redraw({}));
  }, [code]);
  return fetched.get(code);
}
