import type { VNode } from "preact";
import { keyboardRows } from "../../../src/languages/keyboard.js";
import { useSpeaking } from "../language.js";
import { once } from "../once.js";

/** For touch and mouse. Whoever can press Tab has real keys, so these stay out of the tab order. */
export function Keys({ onKey }: { onKey(key: string): void }): VNode {
  const { language, say } = useSpeaking();
  const letters = keyboardRows(language.letters);
  const rows = [...letters.slice(0, -1), ["Enter", ...letters.at(-1)!, "Backspace"]];
  const nameOf = (key: string): string => ({ Enter: say.enter, Backspace: say.backspace })[key] ?? key;
  return (
    <fieldset class="keys" aria-label={say.keyboard}>
      {rows.map((row) => (
        <div key={row[0]}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              class={key.length > 1 ? "wide" : undefined}
              aria-label={nameOf(key)}
              onMouseDown={(event) => event.preventDefault()}
              // Enter may end the game, which puts other buttons under the thumb.
              onClick={key === "Enter" ? once(() => onKey(key)) : () => onKey(key)}
            >
              {key === "Backspace" ? "⌫" : nameOf(key)}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
