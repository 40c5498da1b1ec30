import { plural } from "../core/text.js";
import type { Fault } from "../jobs/play/check.js";
import type { Vocabulary } from "../languages/codes.js";
import type { Verdict } from "../puzzle/check.js";
import { describeRefusal } from "./moves.js";

/** `vocabulary` is the one that narrowed the words, if any did. */
export function describeVerdict(
  verdict: Verdict,
  fault: Fault | undefined,
  vocabulary: Vocabulary | undefined,
): string {
  if (!verdict.valid) return `Invalid at step ${verdict.index}: ${describeFault(fault!)}`;
  const { steps, par } = verdict;
  const among = vocabulary ? ` in the "${vocabulary}" vocabulary` : "";
  return `Valid: ${plural(steps, "step")}. Par${among} is ${par}${steps === par ? ", so none is shorter" : ""}.`;
}

function describeFault(fault: Fault): string {
  if (fault.reason === "other-vocabulary")
    return `${fault.word} is a word, but not in the "${fault.vocabulary}" vocabulary.`;
  return fault.reason === "avoided" ? `${fault.word} is to be avoided.` : describeRefusal(fault);
}
