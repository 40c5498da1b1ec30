// Deriving the clues takes seconds, so a build skips it when nothing that they depend on has changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const FOLDERS = [
  "data/clues",
  "data/adult-clues",
  "data/english",
  "data/english/edits",
  "scripts/clues",
  "scripts/english",
];
const FILES = ["scripts/pack-clues.ts", "scripts/generated.ts", "package-lock.json"];

/** A hash of the data, the scripts and the versions of the packages. */
export function inputsFingerprint(): string {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(new URL(folder, root), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => `${folder}/${entry.name}`),
  );
  const hash = createHash("sha256");
  for (const file of [...files, ...FILES].sort()) hash.update(readFileSync(new URL(file, root)));
  return hash.digest("hex");
}

export function hasFingerprint(path: string, fingerprint: string): boolean {
  const url = new URL(path, root);
  return existsSync(url) && readFileSync(url, "utf8").includes(fingerprint);
}
