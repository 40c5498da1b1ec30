// Small pieces that every view uses.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Tile } from "../../src/messages/tiles.js";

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

export function Problem({ lines }: { lines: readonly string[] }): VNode {
  return (
    <div class="problem" role="alert">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function Unsaved({ what }: { what: string }): VNode {
  return (
    <p class="note" role="status">
      This browser is not saving {what}. You can carry on, but a reload will lose the latest changes.
    </p>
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
