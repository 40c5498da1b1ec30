// Writes the modules that carry data into the build. They are derived, so git ignores them.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const root = new URL("../", import.meta.url);

/** The lines of a file under data/, without blank lines and # comments. */
export function dataLines(path: string): string[] {
  const lines = readFileSync(new URL(`data/${path}`, root), "utf8").split(/\r?\n/);
  return lines.filter((line) => line.trim() !== "" && !line.startsWith("#"));
}

/** The text files in a folder under data/, in alphabetical order, as paths for `dataLines`. */
export function dataFiles(folder: string): string[] {
  const names = readdirSync(new URL(`data/${folder}`, root)).filter((name) => name.endsWith(".txt"));
  return names.sort().map((name) => `${folder}/${name}`);
}

/** Replaces a folder with these modules, by name. */
export function writeModules(folder: string, modules: ReadonlyMap<string, string>): void {
  const url = new URL(`${folder}/`, root);
  rmSync(url, { recursive: true, force: true });
  mkdirSync(url, { recursive: true });
  for (const [name, source] of modules) writeFileSync(new URL(`${name}.ts`, url), `${source}\n`);
}
