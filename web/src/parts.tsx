// Small pieces that every view uses.

import type { ComponentChildren, RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { MOVES } from "../../src/core/words/moves.js";
import type { Move } from "../../src/index.js";
import type { Tile } from "../../src/messages/tiles.js";
import { MOVE_CHOICES } from "./choices.js";
import { useSpeaking } from "./language.js";

/** A word as letter tiles. They are only a picture: whatever holds them must give the word as text. */
export function Tiles({ tiles }: { tiles: readonly Tile[] }): VNode {
  return (
    <span class="tiles" aria-hidden="true">
      {tiles.map(({ letter, marked }, i) => (
        <span key={i} class={`tile${marked ? " marked" : ""}${letter ? "" : " blank"}`}>
          {capital(letter)}
        </span>
      ))}
    </span>
  );
}

/** ß would become two letters. */
function capital(letter: string): string {
  return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
}

export function blankTiles(count: number): Tile[] {
  return Array.from({ length: count }, () => ({ letter: "", marked: false }));
}

/** For a message: brings its element on screen when it appears, and when it says something new. */
export function useInSight<E extends Element>(says: string): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [says]);
  return element;
}

export function Problem({
  lines,
  onRetry,
  children,
}: {
  lines: readonly string[];
  onRetry?: () => void;
  children?: ComponentChildren;
}): VNode {
  const { say } = useSpeaking();
  return (
    <div class="problem" role="alert" ref={useInSight<HTMLDivElement>(lines.join())}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {say.tryAgain}
        </button>
      )}
      {children}
    </div>
  );
}

/** It stays at the top of the screen, so it must come first in its view. */
export function Unsaved({
  text = "This browser is not saving your worksheet, so a reload will lose it.",
}: {
  text?: string;
}): VNode {
  return (
    <p class="unsaved" role="status">
      {text}
    </p>
  );
}

/** What a marked tile means here. */
export function Legend({ children }: { children: ComponentChildren }): VNode {
  return (
    <span class="legend">
      <Tiles tiles={[{ letter: "a", marked: true }]} /> {children}
    </span>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each value, and what to call it. */
  choices: readonly (readonly [T, string])[];
  disabled?: boolean;
  onChange(value: T): void;
}

export function Select<T>({ label, value, choices, disabled, onChange }: SelectProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]![0])}
      >
        {choices.map(([choice, name]) => (
          <option key={name} value={String(choice ?? "")} selected={choice === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The same file can be chosen again after an edit. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** At least one stays chosen. */
export function MoveChoice({
  moves,
  onChange,
}: {
  moves: readonly Move[];
  onChange(moves: Move[]): void;
}): VNode {
  return (
    <fieldset>
      <legend>Moves</legend>
      {MOVE_CHOICES.map(([move, label]) => (
        <Checkbox
          key={move}
          label={label}
          checked={moves.includes(move)}
          disabled={moves.join() === move}
          onChange={(on) => onChange(MOVES.filter((other) => (other === move ? on : moves.includes(other))))}
        />
      ))}
    </fieldset>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, disabled, onChange }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Keeps a phone from "correcting" the words typed into a field. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: false,
} as const;
