import type { Setting } from "../../src/messages/controls.js";
import { MOVE_NAMES, VOCABULARY_CHOICES } from "./choices.js";

const UNLIKE: Partial<Record<Setting, string>> = {
  columns: "Column",
  skipCapitalized: "Skip capitalized words",
  count: "Number of puzzles",
  phonics: "Lesson",
  chain: "Longer ways",
};

/** The app's controls are its fields, which go by their labels. */
export function fieldName(setting: Setting, ...values: (string | number)[]): string {
  const label = UNLIKE[setting] ?? setting[0]!.toUpperCase() + setting.slice(1);
  const names = new Map<unknown, string>(
    setting === "moves" ? MOVE_NAMES : setting === "vocabulary" ? VOCABULARY_CHOICES : [],
  );
  return values.length > 0
    ? `“${label}: ${values.map((value) => names.get(value) ?? value).join(", ")}”`
    : `“${label}”`;
}
