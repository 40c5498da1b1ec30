import type { Setting } from "../../messages/controls.js";
import { printable } from "../../messages/text.js";

const UNLIKE: Partial<Record<Setting, string>> = { columns: "column", skipCapitalized: "skip-capitalized" };

/** The command's controls are its flags. */
export function flagName(setting: Setting, ...values: (string | number)[]): string {
  return printable(`--${UNLIKE[setting] ?? setting} ${values}`.trimEnd());
}
