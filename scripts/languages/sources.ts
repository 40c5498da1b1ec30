// Where each language's words come from. docs/languages.md says how to install the sources.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { frenchLetters } from "../../src/languages/french/letters.js";
import { germanLetters } from "../../src/languages/german/letters.js";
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

/** Not a unit's symbol, whose flag is ||, nor only a numeral, an affix, an error, a title or part of a phrase. */
function isFrenchWord(entry: string): boolean {
  const tags = entry.match(/(?<= po:)\S*/g) ?? [""];
  return !entry.includes("||") && tags.some((tag) => !/^(nbro|pfx|sfx|err|titr|loc\..*)$/.test(tag));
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
  de: {
    folder: "german",
    letters: germanLetters,
    notice: `From Markus Enzenberger's German word list, https://github.com/enz/german-wordlist, as in Debian's tanglet-data 1.6.3.
It has been under CC0 1.0 (https://creativecommons.org/publicdomain/zero/1.0/) since 2017. According to Tanglet's notes from
2011, it began as an extract of igerman98, which is under the GPL, and was then much edited. Cut to 3 to 6 letters for word-ladder.`,
    // A line is a key, such as BAER, and then its spellings; or only a key, for a word in small letters from a to z.
    spellings: () =>
      gunzipSync(readFileSync("/usr/share/tanglet/gamedata/de/words"))
        .toString()
        .split("\n")
        .flatMap((line) => (line.includes(" ") ? line.split(" ").slice(1) : line.toLowerCase())),
  },
  fr: {
    folder: "french",
    letters: frenchLetters,
    notice: `Forms of the Dictionnaire orthographique français « classique » 7.0, by Olivier R. and the Dicollecte contributors.
This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. If a copy of the MPL was not
distributed with this file, You can obtain one at http://mozilla.org/MPL/2.0/.
Modified for word-ladder in December 2026: expanded, and cut to 3 to 6 letters.`,
    spellings() {
      const entries = readFileSync("/usr/share/hunspell/fr.dic", "utf8").split("\n");
      return formsOf(
        Buffer.from(entries.filter(isFrenchWord).join("\n")),
        readFileSync("/usr/share/hunspell/fr.aff"),
      );
    },
  },
};

export const RANKS_NOTICE = `Frequencies from wordfreq 3.1.1, by Robyn Speer, under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). Modified for word-ladder: cut to this language's words of 3 to 6 letters.
Its sources include SUBTLEX (Marc Brysbaert and others; freely available data), OpenSubtitles, Wikipedia,
Google Books Ngrams (http://books.google.com/ngrams), the Leeds Internet Corpus and ParaCrawl.`;
