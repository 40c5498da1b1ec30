// Which of WordNet's meanings we may volunteer. Many an innocent word has one that we may not.

import { readEdits } from "../english/edits.js";
import { dataLines } from "../generated.js";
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

/** Dated or demeaning ways to speak of people. Not even a sensitive word is defined in them. */
const DEMEANING_DEFINITION = new RegExp(
  [
    // Peoples
    "eskimo|\\borient(al)?\\b(?! (oneself|or|toward))|\\bsavages\\b|uncivili[sz]ed|primitive (people|tribe|societ|cultur|race)",
    "heathen|half-(breed|caste)|\\b((american|red) indians?|(by|of) indians)\\b|\\blapps?\\b|mohammedan|moslem|caucasoid",
    "native (africans|nursemaid)|dark-skinned|skin rich in melanin|\\b(black|white|yellow|colou?red) races?\\b",
    // Women
    "\\b(ugly|unattractive|unpleasant|scolding|nagging|malicious|spiteful|aggressive|domineering|shrewish|dirty|untidy|promiscuous|immoral|silly|fat|old|elderly|pretty|beautiful|attractive|chaste|flirtatious) ([\\w-]+ ){0,3}(wom[ae]n|girls?|waitress)\\b",
    "\\bwaitress in a nightclub|especially a virgin|in a boyish manner|not suitable for a woman|rather than a woman",
    // Disability and bodies
    "\\binsane\\b|madness or insanity|lunatic|feeble-?minded|mentally (deficient|defective|slow|sluggish|dull)|deaf(-| and )(dumb|mute)|handicapped|crippling of",
    "\\b(person|people|creature)s?\\b.*\\bdeformed|as to be ugly|\\b(fat|rotund|very large|ugly) (person|man|individual)|person who does not talk",
  ].join("|"),
  "i",
);

export class Decency {
  private readonly blocked = readEdits("blocked");
  private readonly sensitive = readEdits("sensitive");
  private readonly grownUp = readEdits("not-for-kids");
  private readonly kids = new Set(dataLines("english/kids.txt"));

  /** Whether this meaning may be the clue for `word`. Whoever looks up a sensitive word gets a plain answer. */
  allows(word: string, { words, definition, abusive }: Synset): boolean {
    if (DEMEANING_DEFINITION.test(definition)) return false;
    const defining = definition.toLowerCase().match(/[a-z]+/g) ?? [];
    if (this.kids.has(word) && defining.some((other) => this.grownUp.has(other))) return false;
    if (this.sensitive.has(word)) return !defining.some((other) => this.blocked.has(other));
    if (abusive || OFFENSIVE_DEFINITION.test(definition) || defining.some(this.isListed)) return false;
    // Slang is known by its company. One such synonym proves little: a rooster is a cock.
    return word.startsWith(words[0]!) || words.filter(this.isListed).length < 2;
  }

  private readonly isListed = (word: string): boolean => this.blocked.has(word) || this.sensitive.has(word);
}
