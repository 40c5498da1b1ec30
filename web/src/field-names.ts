import type { Setting } from "../../src/messages/controls.js";

const UNLIKE: Partial<Record<Setting, string>> = {
  columns: "Column",
  skipCapitalized: "Skip capitalized words",
};

/** The app's controls are its fields, which go by their labels. */
export function fieldName(setting: Setting, ...values: (string | number)[]): string {
  const label = UNLIKE[setting] ?? setting[0]!.toUpperCase() + setting.slice(1);
  return values.length > 0 ? `“${label}: ${values}”` : `“${label}”`;
}
