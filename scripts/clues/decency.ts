// Which of WordNet's meanings we may volunteer. Many an innocent word has one that we may not.

import { readEdits } from "../english/edits.js";
import type { Synset } from "./wordnet.js";

const OFFENSIVE_DEFINITION = new RegExp(
  [
    "\\b(offensive|disparaging|derogatory|dismissive|insulting|pejorative|vulgar|obscene) (\\w+ ){0,2}(term|name|word|slang|epithet)",
    "\\((\\w+ )*(offensive|derogatory|pejorative|vulgar|obscene)",
    "mentally irregular|mental(ly)? retard|subnormal|negro|ethnic slur|term of (abuse|disparagement)|used (disparagingly|offensively)",
    "(homo|hetero|bi)sexual|effeminate|unchaste|amorous|\\bseduc|minimal attire|sleep with|make love",
    "narcotics? (addict|drug)|stimulant drug|street names?|slang.*drug|(illegal|illicit|recreational|hallucinogenic|psychoactive) drug",
    "(take|taking|takes|on|by|of|with) (a )?(drugs|narcotics?)\\b|\\bLSD\\b",
  ].join("|"),
  "i",
);

export class Decency {
  private readonly blocked = readEdits("blocked");
  private readonly sensitive = readEdits("sensitive");

  /** Whether this meaning may be the clue for `word`. Whoever looks up a sensitive word gets a plain answer. */
  allows(word: string, { words, definition, abusive }: Synset): boolean {
    const defining = definition.toLowerCase().match(/[a-z]+/g) ?? [];
    if (this.sensitive.has(word)) return !defining.some((other) => this.blocked.has(other));
    if (abusive || OFFENSIVE_DEFINITION.test(definition) || defining.some(this.isListed)) return false;
    // Slang is known by its company. One such synonym proves little: a rooster is a cock.
    return word.startsWith(words[0]!) || words.filter(this.isListed).length < 2;
  }

  private readonly isListed = (word: string): boolean => this.blocked.has(word) || this.sensitive.has(word);
}
