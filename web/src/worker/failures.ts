// What to say when a task fails.

import { WordLadderError } from "../../../src/core/errors.js";
import { describeError } from "../../../src/messages/errors.js";
import { fieldName } from "../field-names.js";

export const CANNOT_LOAD = "Part of the app could not be loaded. Check your connection, and try again.";

/** Nothing for a failed `import()`, which browsers tell from any other TypeError only by its words. */
export function describeFailure(error: unknown): string | undefined {
  if (error instanceof WordLadderError) return describeError(error, fieldName);
  if (/dynamically imported module|module script/i.test(String(error))) return undefined;
  return `The app failed, through no fault of yours (${error}). Try again, or with other choices.`;
}
