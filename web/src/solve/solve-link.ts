// All that Solve shows is in its link. The last one is stored, so that a bare #/solve goes on from there.

import type { Vocabulary } from "../../../src/english.js";
import { checkChoice, splitWords, toWord, typedRungs } from "../../../src/jobs/input.js";
import type { KnowingRequest } from "../../../src/jobs/solve-knowing.js";
import { VOCABULARY_CHOICES, valuesOf } from "../choices.js";
import { linkTo, listIn, paramsOf, requestOf } from "../links.js";
import { load, save } from "../storage.js";

export interface SolveLink extends KnowingRequest {
  vocabulary: Vocabulary | undefined;
  hintsOnly: boolean;
  /** The id of the user's own list. */
  list: string | undefined;
}

const EXAMPLE = { from: "cold", to: "warm" };

/** Throws if it is malformed. */
export function readSolveLink(query: string): SolveLink {
  const params = paramsOf(query);
  const [vocabulary, via] = [params.get("vocabulary"), params.get("via")];
  return {
    ...requestOf(params, EXAMPLE)!,
    vocabulary: vocabulary ? checkChoice("vocabulary", vocabulary, valuesOf(VOCABULARY_CHOICES)) : undefined,
    via: via ? toWord(via) : undefined,
    rungs: rungsIn(params.get("rungs") ?? ""),
    revealed: (listIn(params, "shown") ?? []).map(toWord),
    hintsOnly: params.get("hints") === "1",
    list: params.get("list") || undefined,
  };
}

export function rungsIn(text: string): string[] {
  return typedRungs(splitWords(text)).map(toWord);
}

export function writeSolveLink(link: SolveLink): string {
  const { vocabulary, via, rungs, revealed, hintsOnly, list } = link;
  const hints = hintsOnly ? "1" : undefined;
  return linkTo("solve", link, { vocabulary, via, rungs: rungs.join(), hints, shown: revealed.join(), list });
}

const KEY = "solve";
const readLast = ({ query }: Record<string, unknown>): { query: string } | undefined =>
  typeof query === "string" ? { query } : undefined;

export function lastQuery(): string {
  return load(KEY, readLast)?.query ?? "";
}

export function keepQuery(query: string): void {
  save(KEY, { query }, readLast);
}
