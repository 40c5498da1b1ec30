// Writes the modules that carry data into the build. They are derived, so git ignores them.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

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
  const url = emptied(folder);
  for (const [name, source] of modules) writeFileSync(new URL(`${name}.ts`, url), `${source}\n`);
}

/**
 * The bulk of the data lies in the app's folder, which must be whole to be hosted. The library and the
 * command import it from there, so the package holds it once, and no compiler or bundler of ours reads it.
 */
export const DATA_FOLDER = "dist/web/data";

/** Starts a folder there afresh. The result writes a module into it, and returns the path to import that by. */
export function chunkWriter(folder: string): (name: string, value: string, notice?: string) => string {
  const url = emptied(`${DATA_FOLDER}/${folder}`);
  return (name, value, notice) => {
    // The hash keeps a browser from mixing a cached chunk with newer code.
    const file = `${name}-${createHash("sha256").update(value).digest("hex").slice(0, 8)}.js`;
    writeFileSync(new URL(file, url), `${notice ? `/*! ${notice} */\n` : ""}export default ${value};\n`);
    // Generated modules lie equally deep under src/ and dist/, so one path serves both.
    return `../../../../../${DATA_FOLDER}/${folder}/${file}`;
  };
}

/** For a bundler: the path from `folder` in dist/ to a chunk, or nothing if `source` is no chunk. */
export function chunkFrom(folder: string, source: string): { id: string; external: true } | undefined {
  const at = source.indexOf(`/${DATA_FOLDER}/`);
  return at < 0 ? undefined : { id: posix.relative(folder, source.slice(at + 1)), external: true };
}

function emptied(folder: string): URL {
  const url = new URL(`${folder}/`, root);
  rmSync(url, { recursive: true, force: true });
  mkdirSync(url, { recursive: true });
  return url;
}
