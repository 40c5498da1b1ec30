// The word being typed. It takes keys from anywhere on the page, so that nobody has to click first.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { writtenLetters } from "../../../src/core/words/word.js";
import { isLetterKey } from "../keys.js";
import { useSpeaking } from "../language.js";

const LONGEST_DRAFT = 48;

export interface Draft {
  text: string;
  field: RefObject<HTMLInputElement | null>;
  set(text: string): void;
  /** A letter, "Backspace" or "Enter". */
  press(key: string): void;
}

export function useDraft(onWord: (word: string) => void, active: boolean): Draft {
  const { fold } = useSpeaking().language.letters;
  const [text, setText] = useState("");
  // Keys can come faster than the page draws, so they read this rather than the state.
  const typed = useRef("");
  const field = useRef<HTMLInputElement>(null);

  function set(next: string): void {
    typed.current = fold(next).replace(/\s/g, "").slice(0, LONGEST_DRAFT);
    setText(typed.current);
    if (field.current && field.current.value !== typed.current) field.current.value = typed.current;
  }

  function press(key: string): void {
    field.current?.focus({ preventScroll: true }); // So that Enter plays the word, and not the last button pressed.
    if (key === "Enter" && typed.current !== "") onWord(typed.current);
    if (key === "Backspace") set(writtenLetters(typed.current).slice(0, -1).join(""));
    else set(key === "Enter" ? "" : typed.current + key);
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target } = event;
      if (!(target instanceof Element) || target.closest("main select, textarea")) return;
      // An accent is put together with its letter in the field.
      if (key === "Dead") field.current?.focus({ preventScroll: true });
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      const editing = target !== field.current && (isLetterKey(event) || key === "Backspace");
      if (!editing && !(key === "Enter" && !target.closest("button, a, select, label"))) return;
      event.preventDefault();
      press(key);
    }
    if (active) document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [active]);

  return { text, field, set, press };
}
