// What a job found out beside its result goes to standard error.

import type { LadderRequest } from "../../core/words/rules.js";
import type { Misspelling } from "../../jobs/solve/advice.js";
import type { Findings } from "../../jobs/solve/solve.js";
import type { LanguageGuess } from "../../jobs/words/guess-language.js";
import {
  describeAdvice,
  describeLanguageGuess,
  describeMisspelling,
  describeNoLadder,
  describeWidening,
} from "../../messages/solve.js";
import { flagName } from "../args/flag-names.js";
import { note } from "./output.js";

export function noteMisspelt(misspelt: readonly Misspelling[]): void {
  for (const word of misspelt) note(describeMisspelling(word));
}

export function noteLanguageGuess(guess: LanguageGuess | undefined): void {
  if (guess) note(describeLanguageGuess(guess));
}

export function noteFindings(request: LadderRequest, findings: Findings): void {
  if (findings.noLadder) note(describeNoLadder(request, findings.noLadder));
  noteRemarks(findings);
}

/** The findings that need no two ends. */
export function noteRemarks(findings: Findings): void {
  if (findings.widenedTo) note(describeWidening(findings.widenedTo, findings.gaveUp));
  noteMisspelt(findings.misspelt);
  noteLanguageGuess(findings.languageGuess);
  if (findings.advice) note(describeAdvice(findings.advice, flagName));
}
