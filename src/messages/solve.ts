// What to know about a ladder, or why there is none.

import type { StepRange } from "../core/options.js";
import type { NoLadder } from "../core/search/no-ladder.js";
import { plural, printable, series } from "../core/text.js";
import type { LadderRequest } from "../core/words/rules.js";
import type { Advice, Misspelling } from "../jobs/solve/advice.js";
import type { Findings } from "../jobs/solve/solve.js";
import type { LanguageGuess } from "../jobs/words/guess-language.js";
import type { Vocabulary } from "../languages/codes.js";
import { play as english } from "../languages/english/play-sentences.js";
import type { NameControl } from "./controls.js";

export function describeUnknown({ word, rare = false, lengths }: Misspelling): string {
  const limit = lengths ? ` This language's built-in words have ${lengths.join(" to ")} letters.` : "";
  return printable(english.unknown(word, rare)) + limit;
}

export function describeMisspelling(misspelling: Misspelling): string {
  const { guesses } = misspelling;
  const guess = guesses.length > 0 ? ` Did you mean ${series(guesses, "or")}?` : "";
  return describeUnknown(misspelling) + printable(guess);
}

export function describeNoLadder(request: LadderRequest, why: NoLadder): string {
  return printable(`No ladder from ${request.from} to ${request.to}: ${causeOf(request, why)}.`);
}

function causeOf({ from, to, moves, avoid }: LadderRequest, why: NoLadder): string {
  switch (why.cause) {
    case "different-lengths":
      return `${moves.join() === "change" ? "changing a letter" : "changing or moving letters"} never changes a word's length`;
    case "no-neighbours": {
      const allowed = avoid.length > 0 ? " that are not avoided" : "";
      return `${series(why.words, "and")} ${why.words.length === 1 ? "has" : "have"} no neighbours${allowed}`;
    }
    case "apart":
      return `${from} leads to ${plural(why.fromReach, "word")} and ${to} to ${plural(why.toReach, "word")}, with none in common`;
  }
}

export function describeFindings(
  request: LadderRequest,
  { noLadder, widenedTo, misspelt }: Findings,
): string[] {
  const sentences = misspelt.map(describeMisspelling);
  if (noLadder) return [describeNoLadder(request, noLadder), ...sentences];
  return widenedTo ? [describeWidening(widenedTo), ...sentences] : sentences;
}

export function describeWidening(vocabulary: Vocabulary, gaveUp = false): string {
  if (gaveUp)
    return `The search of commoner words took too long and was given up, though they may hold a ladder. These use the "${vocabulary}" vocabulary.`;
  return `Common words are not enough here, so the search widened to the "${vocabulary}" vocabulary.`;
}

/** There are ladders, the shortest of `fewest` steps, but none in the range. */
export function describeEmptyRange(
  { from, to }: LadderRequest,
  range: StepRange,
  fewest: number,
  control: NameControl,
): string {
  const fix = fewest > range.maxSteps ? `Raise ${control("maxSteps")}` : `Lower ${control("minSteps")}`;
  return printable(
    `No ladder from ${from} to ${to} has that many steps: the shortest has ${plural(fewest, "step")}. ${fix}.`,
  );
}

/** For where the advice is a sentence. The app offers it as a button. */
export function describeAdvice(advice: Advice, control: NameControl): string {
  if (advice.try === "moves") return `Try ${control("moves", ...advice.moves)}.`;
  const gain = advice.shorter ? "give a shorter ladder" : "do give a ladder";
  return `Rarer words ${gain}, of ${plural(advice.steps, "step")}: ${advice.instead ? "try" : "add"} ${control("vocabulary", advice.vocabulary)}.`;
}

export function describeLanguageGuess({ language, matches }: LanguageGuess): string {
  return matches
    ? `The list looks ${language}, so its words get ${language} clues.`
    : `The list does not look ${language}, so its words get no clues.`;
}
