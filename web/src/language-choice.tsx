import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from "../../src/languages/codes.js";
import { isLetterKey } from "./keys.js";
import { browsersLanguage, storedLanguage, storeLanguage } from "./language.js";

interface Props {
  label: string;
  code: LanguageCode;
  onChoose(code: LanguageCode): void;
}

/** A phone's masthead has room for the code alone, so the menu lies unseen over that. */
export function LanguageChoice({ label, code, onChoose }: Props): VNode {
  return (
    <span class="language">
      <span aria-hidden="true">{code} ▾</span>
      <select
        aria-label={label}
        // A letter would pick a language, when it is meant for a word.
        onKeyDown={(event) => isLetterKey(event) && event.preventDefault()}
        onChange={({ currentTarget }) => onChoose(LANGUAGE_CODES[currentTarget.selectedIndex]!)}
      >
        {LANGUAGE_CODES.map((choice) => (
          <option key={choice} value={choice} lang={choice} selected={choice === code}>
            {LANGUAGES[choice].ownName}
          </option>
        ))}
      </select>
    </span>
  );
}

/** The browser's language is offered, not imposed: its user may have a streak in English. */
export function LanguageOffer({ onAccept }: { onAccept(code: LanguageCode): void }): VNode | null {
  const [, redraw] = useState({});
  const code = browsersLanguage();
  if (!code || code === "en" || storedLanguage()) return null;
  function decline(): void {
    storeLanguage("en");
    redraw({});
  }
  return (
    <p class="note row">
      <button type="button" lang={code} onClick={() => onAccept(code)}>
        {LANGUAGES[code].offer}
      </button>
      <button type="button" class="link" onClick={decline}>
        Keep English
      </button>
    </p>
  );
}
