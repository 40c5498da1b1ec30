// The address after the # holds the view and its puzzle. People keep these links, so their form is fixed.

import { WordLadderError } from "../../src/core/errors.js";
import { checkMoves, checkRules, type LadderRequest } from "../../src/core/words/rules.js";
import { toWord } from "../../src/core/words/word.js";
import {
  checkLanguage,
  knownLanguage,
  LANGUAGES,
  type LanguageCode,
  unlessEnglish,
} from "../../src/languages/codes.js";

export interface Route {
  view: string;
  /** What follows the question mark, still encoded. */
  query: string;
}

export interface ViewProps {
  route: Route;
  language: LanguageCode;
  /** Hears that the view has turned to something in another language. */
  onLanguage(code: LanguageCode): void;
}

/** `language` is missing for English. */
export type LinkedPuzzle = LadderRequest & { language?: LanguageCode };

/** A puzzle's link that names none is English. A bare link, or a sheet's, leaves it open. */
export function languageOf({ view, query }: Route): LanguageCode | undefined {
  if (query === "" || view === "make") return undefined;
  return knownLanguage(new URLSearchParams(query).get("language")) ?? "en";
}

export function currentRoute(): Route {
  // A sentence that ends in a link may have added its own punctuation. Three dots are a gap in the rungs.
  const hash = location.hash.replace(/([,=]\.{3})?[.,;:!?)\]]{0,9}$/, "$1");
  const [, view, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash)!;
  return { view: view || "solve", query: query ?? "" };
}

/** Throws if the link is damaged, which `URLSearchParams` would hide. */
export function paramsOf(query: string): URLSearchParams {
  try {
    decodeURIComponent(query);
  } catch {
    throw new WordLadderError("invalid-word", "Some of its letters were damaged on the way. Copy it again.");
  }
  return new URLSearchParams(query);
}

export function listIn(params: URLSearchParams, name: string): string[] | undefined {
  return params.get(name)?.split(",").filter(Boolean);
}

/** The puzzle in a link, or nothing if it names none. Throws if it is malformed. */
export function requestOf(params: URLSearchParams, orExample = false): LinkedPuzzle | undefined {
  const code = checkLanguage(params.get("language") ?? "en");
  const { example, letters } = LANGUAGES[code];
  const named = params.has("from") || params.has("to");
  const [from, to] = named ? [params.get("from"), params.get("to")] : [example.from, example.to];
  if (!named && !orExample) return undefined;
  if (!from || !to) {
    throw new WordLadderError(
      "invalid-word",
      "It needs both a first word and a last, as in from=cold&to=warm.",
    );
  }
  const moves = listIn(params, "moves");
  const ends = {
    from: letters.fold(toWord(from)),
    to: letters.fold(toWord(to)),
    language: unlessEnglish(code),
  };
  const rules = checkRules({
    moves: moves && checkMoves(moves),
    avoid: listIn(params, "avoid")?.map(letters.fold),
  });
  return { ...ends, ...rules, avoid: rules.avoid.filter((word) => word !== ends.from && word !== ends.to) };
}

/** Reads a link, and turns what is wrong with it into a message. */
export function readLink<T>(read: () => T): { value?: T; problem?: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof WordLadderError)) throw error;
    return { problem: `This link cannot be opened. ${error.message}` };
  }
}

export function linkTo(
  view: "solve" | "play",
  { from, to, moves, avoid, language }: LinkedPuzzle,
  extra: Record<string, string | undefined> = {},
): string {
  const fields = {
    from,
    to,
    moves: moves.join() === "change" ? "" : moves.join(),
    avoid: avoid.join(),
    language,
    ...extra,
  };
  const params = new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][]);
  return `#/${view}?${params.toString().replaceAll("%2C", ",")}`;
}

export function go(link: string): void {
  location.hash = link;
}

/** Like `go`, but Back passes over it. */
export function goInstead(link: string): void {
  location.replace(link);
}

export function addressOf(link: string): string {
  return new URL(link, location.href).href;
}
