// What survives a reload. Each thing has a key of its own, so damage to one harms no other and two
// tabs do not overwrite each other. Storage may be blocked, full or damaged; play goes on regardless.

import { isUpTo } from "../../src/worksheet/fields.js";

const PREFIX = "word-ladder:";

/** Checks stored data. Returns as much of it as is usable, or nothing. */
export type Reader<T> = (data: Record<string, unknown>) => T | undefined;

/** Turns the data of each format version into that of the next. With none, there is only version 1. */
export type Upgrades = readonly ((data: Record<string, unknown>) => Record<string, unknown>)[];

/** What could not be stored lasts here until the page closes. */
const unsaved = new Map<string, unknown>();

/** A stored text's data in the latest format, unless it is of a later one or of none. */
function dataIn(text: string | null, upgrades: Upgrades): Record<string, unknown> | "later" | undefined {
  try {
    const { version, data } = JSON.parse(text ?? "{}");
    if (version > upgrades.length + 1) return "later";
    if (!isUpTo(upgrades.length + 1)(version) || data.constructor !== Object) return undefined;
    return upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), data);
  } catch {
    return undefined;
  }
}

/** Reads an item as it is stored, such as one of a backup. */
export function readItem<T>(item: unknown, read: Reader<T>, upgrades: Upgrades = []): T | undefined {
  const data = dataIn(JSON.stringify(item), upgrades);
  return typeof data === "object" ? read(data) : undefined;
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Hears of each item that is saved in this tab. */
export const saving = new EventTarget();

/** Tells this tab's views of a change, as the browser tells those of other tabs. */
export function announce(key: string): void {
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
}

export function load<T>(key: string, read: Reader<T>, upgrades: Upgrades = []): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const data = dataIn(localStorage.getItem(PREFIX + key), upgrades);
    return typeof data === "object" ? read(data) : undefined;
  } catch {
    return undefined;
  }
}

/** The keys that start like this, of all that is stored or waiting to be. */
export function keysLike(start: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    // Blocked.
  }
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Returns whether it will survive a reload. */
export function save<T>(key: string, data: T, read: Reader<T>, upgrades: Upgrades = []): boolean {
  unsaved.delete(key);
  try {
    const text = localStorage.getItem(PREFIX + key);
    const old = dataIn(text, upgrades);
    // What a later version wrote is left for that version. What is damaged is set aside, never lost.
    if (old !== "later") {
      const whole = old !== undefined && holdsAll(read(old), old);
      if (text !== null && !whole) localStorage.setItem(`${PREFIX}damaged:${key}:${Date.now()}`, text);
      localStorage.setItem(PREFIX + key, JSON.stringify({ version: upgrades.length + 1, data }));
      saving.dispatchEvent(new Event("save"));
      return true;
    }
  } catch {
    // Blocked or full.
  }
  unsaved.set(key, data);
  return false;
}

/** Whether reading lost nothing. It may have added fields. */
function holdsAll(read: unknown, stored: unknown): boolean {
  if (typeof stored !== "object" || stored === null) return stored === undefined || read === stored;
  return (
    read !== undefined && Object.entries(stored).every(([name, value]) => holdsAll(Object(read)[name], value))
  );
}

export function remove(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked.
  }
}

/** For things that are stored or linked to. */
export function newId(): string {
  return Math.random().toString(36).slice(2, 10);
}
