import type { VNode } from "preact";
import { keyboardRows } from "../../../src/jobs/keyboard.js";

const LETTERS = keyboardRows();
const ROWS = [...LETTERS.slice(0, -1), ["Enter", ...LETTERS.at(-1)!, "Backspace"]];

/** For touch and mouse. Whoever can press Tab has real keys, so these stay out of the tab order. */
export function Keys({ onKey }: { onKey(key: string): void }): VNode {
  return (
    <fieldset class="keys" aria-label="Keyboard">
      {ROWS.map((row) => (
        <div key={row[0]}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              class={key.length > 1 ? "wide" : undefined}
              aria-label={key}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onKey(key)}
            >
              {key === "Backspace" ? "⌫" : key}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
