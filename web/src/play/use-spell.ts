import { useEffect, useState } from "preact/hooks";
import type { LanguageCode } from "../../../src/languages/codes.js";
import type { Spell } from "../../../src/languages/sentences.js";
import { useSpeaking } from "../language.js";
import { ask } from "../worker/client.js";

const fetched = new Map<LanguageCode, ReadonlyMap<string, string>>([["en", new Map()]]);

/** Until the spellings have come, the tiles' own letters still say enough. */
export function useSpell(): Spell {
  const { code } = useSpeaking().language;
  const [, redraw] = useState({});
  useEffect(() => {
    if (fetched.has(code)) return;
    ask("spellings", [code]).then(
      (spellings) => {
        fetched.set(code, spellings);
        redraw({});
      },
      () => {},
    );
  }, [code]);
  return (word) => fetched.get(code)?.get(word) ?? word;
}
