import { printable } from "../../core/text.js";
import type { Setting } from "../../messages/controls.js";

/** The command's controls are its flags. */
export function flagName(setting: Setting, ...values: (string | number)[]): string {
  const flag =
    setting === "columns" ? "column" : setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return printable(`--${flag} ${values}`.trimEnd());
}
