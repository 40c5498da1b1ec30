// Where each language's words come from. docs/languages.md says how to install the sources.

import { readFileSync } from "node:fs";
import type { Letters } from "../../src/languages/letters.js";
import { spanishLetters } from "../../src/languages/spanish/letters.js";
import { AffixFile } from "../../src/lists/hunspell/affix-file.js";
import { readHunspell } from "../../src/lists/hunspell/read-hunspell.js";

export interface Source {
  /** Under src/languages. */
  folder: string;
  letters: Letters;
  /** Heads words.txt and the modules that are made from it. */
  notice: string;
  /** Every spelling that the source has, without its names. */
  spellings(): string[];
}

function formsOf(dic: Uint8Array, aff: Uint8Array): string[] {
  const forms: string[] = [];
  readHunspell(
    dic,
    new AffixFile(aff),
    {},
    (form) => forms.push(form),
    () => {},
  );
  return forms.filter((form) => form === form.toLowerCase());
}

export const SOURCES: Record<string, Source> = {
  es: {
    folder: "spanish",
    letters: spanishLetters,
    notice: `Forms of the Spanish dictionary of LibreOffice (RLA-ES 2.8), by Santiago Bosio and contributors, as in npm
dictionary-es 4.0.0. Of its three licences we use the Mozilla Public License 1.1 or later, at
https://www.mozilla.org/MPL/1.1/. Modified for word-ladder in December 2026: expanded, and cut to 3 to 6 letters.`,
    spellings: () =>
      formsOf(
        readFileSync("node_modules/dictionary-es/index.dic"),
        readFileSync("node_modules/dictionary-es/index.aff"),
      ),
  },
};

export const RANKS_NOTICE = `Frequencies from wordfreq 3.1.1, by Robyn Speer, under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). Modified for word-ladder: cut to this language's words of 3 to 6 letters.
Its sources include SUBTLEX (Marc Brysbaert and others; freely available data), OpenSubtitles, Wikipedia,
Google Books Ngrams (http://books.google.com/ngrams), the Leeds Internet Corpus and ParaCrawl.`;
