// All that Solve shows is in its link. The last one is stored, so that a bare #/solve goes on from there.

import { checkChoice } from "../../../src/core/options.js";
import { GAP, typedRungs } from "../../../src/core/words/slots.js";
import { typedRungsIn } from "../../../src/core/words/typed-ladders.js";
import { toWord } from "../../../src/core/words/word.js";
import type { Vocabulary } from "../../../src/english.js";
import type { KnowingRequest } from "../../../src/jobs/solve/solve-knowing.js";
import { LANGUAGES, type LanguageCode } from "../../../src/languages/codes.js";
import { linkTo, listIn, paramsOf, requestOf } from "../links.js";
import { load, save } from "../storage.js";
import { standing } from "./solve-model.js";

export interface SolveLink extends KnowingRequest {
  language?: LanguageCode;
  vocabulary: Vocabulary | undefined;
  hintsOnly: boolean;
  /** The id of the user's own list. */
  list: string | undefined;
}

/** Throws if it is malformed. */
export function readSolveLink(query: string): SolveLink {
  const params = paramsOf(query);
  const [vocabulary, via] = [params.get("vocabulary"), params.get("via")];
  const request = requestOf(params, true)!;
  const { letters, vocabularies } = LANGUAGES[request.language ?? "en"];
  return standing({
    ...request,
    vocabulary: vocabulary ? checkChoice("vocabulary", vocabulary, vocabularies) : undefined,
    via: via ? letters.fold(toWord(via)) : undefined,
    rungs: rungsIn(params.get("rungs") ?? "").map(letters.fold),
    revealed: (listIn(params, "shown") ?? []).map(toWord),
    hintsOnly: params.get("hints") === "1",
    list: params.get("list") || undefined,
  });
}

export function rungsIn(text: string): string[] {
  return typedRungs(typedRungsIn(text)).map((rung) => toWord(rung.replace("…", GAP)));
}

export function writeSolveLink(link: SolveLink): string {
  const { vocabulary, via, rungs, revealed, hintsOnly, list } = link;
  const hints = hintsOnly ? "1" : undefined;
  return linkTo("solve", link, { vocabulary, via, rungs: rungs.join(), hints, shown: revealed.join(), list });
}

const KEY = "solve";
const readLast = ({ query }: Record<string, unknown>): { query: string } | undefined =>
  typeof query === "string" ? { query } : undefined;

const keyOf = (language: LanguageCode | undefined): string => (language ? `${language}:${KEY}` : KEY);

/** Each language has its own. */
export function lastQuery(language: LanguageCode | undefined): string {
  return load(keyOf(language), readLast)?.query ?? (language ? `language=${language}` : "");
}

export function keepQuery(query: string, language: LanguageCode | undefined): void {
  save(keyOf(language), { query }, readLast);
}
