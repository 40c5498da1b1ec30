import { useEffect, useState } from "preact/hooks";
import type { Spellings } from "../../src/worksheet/spellings.js";
import { useSpeaking } from "./language.js";
import { ask } from "./worker/client.js";

/** The true spellings of these words, once they have come. Without them the tiles still say enough. */
export function useSpellings(words: readonly string[]): Spellings | undefined {
  const { code } = useSpeaking().language;
  const [spellings, setSpellings] = useState<Spellings>();
  useEffect(() => {
    if (code !== "en") ask("spellings", [code, [...words]]).then(setSpellings, () => {});
  }, [words.join()]);
  return spellings;
}
