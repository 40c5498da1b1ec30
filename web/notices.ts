// The built app is passed on without the package around it, so it carries its own notices.txt:
// the project's licence and notices, and the licence of every library bundled into it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (...path: string[]): string => readFileSync(join(root, ...path), "utf8");

/** A library that ships no licence has its notice in web/licences. With neither, the build fails. */
export function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(read(folder, "package.json"));
  const shipped = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const file = shipped ? join(folder, shipped) : `web/licences/${name}.txt`;
  if (!existsSync(join(root, file)))
    throw new Error(`${name} is bundled, but has no licence text. Put it in ${file}.`);
  return `## ${name} (${license})

${read(file)}`;
}

export function notices(): Record<"collect" | "emit", () => Plugin> {
  // The service worker is bundled apart from the rest.
  const folders = new Set(["node_modules/workbox-core"]);
  return {
    collect: () => ({
      name: "collect-libraries",
      moduleParsed({ id }): void {
        const folder = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
        if (folder) folders.add(folder);
      },
    }),
    emit: () => ({
      name: "emit-notices",
      generateBundle(): void {
        const parts = [read("LICENSE"), read("THIRD-PARTY-NOTICES.md"), ...[...folders].sort().map(noticeOf)];
        // The byte order mark tells a browser the encoding, whatever the host says.
        this.emitFile({ type: "asset", fileName: "notices.txt", source: `\ufeff${parts.join("\n\n")}` });
      },
    }),
  };
}
