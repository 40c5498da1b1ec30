// Checks on what callers pass. JavaScript callers have no compiler, so the types prove nothing here.

import { WordLadderError } from "./errors.js";
import { quote, series } from "./text.js";

export function checkOptions(options: unknown, example: string): void {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return;
  throw new WordLadderError(
    "invalid-option",
    `Options must be an object such as ${example}, not ${quote(options)}.`,
  );
}

export function checkArray<T>(name: string, value: readonly T[], example: string): readonly T[] {
  if (Array.isArray(value)) return value;
  throw new WordLadderError(
    "invalid-option",
    `${name} must be an array such as ${example}, not ${quote(value)}.`,
  );
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new WordLadderError(
    "invalid-option",
    `Unknown ${name} ${quote(value)}. Choose ${series(choices, "or")}.`,
  );
}

export function checkWhole(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new WordLadderError(
    "invalid-option",
    `${name} must be a whole number, ${least} or more, not ${quote(value)}.`,
  );
}

export function checkFlag(name: string, value: boolean | undefined): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? false;
  throw new WordLadderError("invalid-option", `${name} must be true or false, not ${quote(value)}.`);
}

export interface StepRange {
  minSteps: number;
  maxSteps: number;
}

/** The range that two optional bounds give, or nothing if neither is set. */
export function checkStepRange({ minSteps, maxSteps }: Partial<StepRange> = {}): StepRange | undefined {
  if (minSteps === undefined && maxSteps === undefined) return undefined;
  const range = {
    minSteps: minSteps === undefined ? 0 : checkWhole("minSteps", minSteps, 0),
    maxSteps:
      maxSteps === undefined || maxSteps === Infinity ? Infinity : checkWhole("maxSteps", maxSteps, 0),
  };
  if (range.minSteps <= range.maxSteps) return range;
  throw new WordLadderError(
    "invalid-option",
    `No ladder has at least ${minSteps} steps and at most ${maxSteps}. Lower the first or raise the second.`,
  );
}

/** For the functions that refuse an option they do not know. The first ones released must go on ignoring it. */
export function checkKnownOptions(options: object | undefined, known: readonly string[]): void {
  for (const name of Object.keys(options ?? {})) checkChoice("option", name, known);
}
