import { editDistance } from "../../core/words/edit-distance.js";

/** " Did you mean …?" if one of the names is close to what was typed. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const slips = (name: string): number => editDistance([...typed], [...name], 1);
  const [closest] = [...names].sort((a, b) => slips(a) - slips(b));
  const close = closest && slips(closest) <= 2 ? closest : names.find((name) => name.startsWith(typed));
  return close ? ` Did you mean ${close}?` : "";
}
