import { plural } from "../core/text.js";
import type { Checked, Fault } from "../jobs/play/check.js";
import type { Vocabulary } from "../languages/codes.js";
import { describeRefusal } from "./moves.js";

/** `vocabulary` is the one that narrowed the words, if any did. */
export function describeVerdict(
  verdict: Checked["verdict"],
  fault: Fault | undefined,
  vocabulary: Vocabulary | undefined,
): string {
  if (!verdict.valid) return `Invalid at step ${verdict.index}: ${describeFault(fault!)}`;
  if (!("par" in verdict)) return `Valid: ${plural(verdict.steps, "step")}.`;
  const { steps, par } = verdict;
  const among = vocabulary ? ` in the "${vocabulary}" vocabulary` : "";
  return `Valid: ${plural(steps, "step")}. Par${among} is ${par}${steps === par ? ", so none is shorter" : ""}.`;
}

function describeFault(fault: Fault): string {
  if (fault.reason === "other-vocabulary")
    return `${fault.word} is a word, but not in the "${fault.vocabulary}" vocabulary.`;
  return fault.reason === "avoided" ? `${fault.word} is to be avoided.` : describeRefusal(fault);
}
