// Takes needless work out of the encoding detector as it is bundled into the command. Its answers stay the same,
// which test/lists/quick-reading.test.ts checks. If a new version has moved these lines, the build fails.

import type { Plugin } from "rolldown";

const CHANGES: [file: string, before: string, after: string][] = [
  // Once it has the encoding, it unpacks its models to guess a language, which we never read.
  ["orchestrator.js", "results = _internal.fillLanguages(data.subarray(0, maxBytes), results);", ""],
  // It reads on to the end of a file that it already knows is not ASCII, and looks each letter up in a Set.
  [
    "ascii.js",
    "for (const b of data) {",
    "for (let i = 0; i < data.length && nonAllowed === nullCount; i++) { const b = data[i]; if (b >= 97 && b <= 122) continue;",
  ],
];

export function quickerDetector(): Plugin {
  const waiting = new Set(CHANGES);
  return {
    name: "quicker-detector",
    transform(code, id) {
      const change = CHANGES.find(([file]) =>
        id.replaceAll("\\", "/").endsWith(`jschardet/build/pipeline/${file}`),
      );
      if (!change || !code.includes(change[1])) return null;
      waiting.delete(change);
      return code.replace(change[1], change[2]);
    },
    buildEnd() {
      for (const [file] of waiting)
        this.error(`jschardet's ${file} has changed. Update scripts/quicker-detector.ts.`);
    },
  };
}
