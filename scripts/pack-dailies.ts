import { dataLines, writeModules } from "./generated.js";

export function packDailies(): void {
  const source = `export const DAILY_PAIRS: readonly string[] = ${JSON.stringify(dataLines("dailies.txt"))};`;
  writeModules("src/languages/english/generated/dailies", new Map([["index", source]]));
}
