// What survives a reload. Each thing has a key of its own, so damage to one harms no other and two
// tabs do not overwrite each other. Storage may be blocked, full or damaged; play goes on regardless.

const PREFIX = "word-ladder:";
const VERSION = 1;

/** Checks stored data. Returns as much of it as is usable, or nothing. */
export type Reader<T> = (data: Record<string, unknown>) => T | undefined;

/** What could not be stored lasts here until the page closes. */
const unsaved = new Map<string, unknown>();

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function oneOf<T>(value: unknown, choices: readonly T[], otherwise: T): T {
  return choices.includes(value as T) ? (value as T) : otherwise;
}

function parse(text: string | null): { version?: unknown; data?: unknown } {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function load<T>(key: string, read: Reader<T>): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const { version, data } = parse(localStorage.getItem(PREFIX + key));
    return version === VERSION && isRecord(data) ? read(data) : undefined;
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
export function save<T>(key: string, data: T, read: Reader<T>): boolean {
  unsaved.delete(key);
  try {
    const old = localStorage.getItem(PREFIX + key);
    const { version } = parse(old);
    // What a later version wrote is left for that version. What is damaged is set aside, never lost.
    if (!(typeof version === "number" && version > VERSION)) {
      if (old !== null && old !== stored(load(key, read))) {
        localStorage.setItem(`${PREFIX}damaged:${key}:${Date.now()}`, old);
      }
      localStorage.setItem(PREFIX + key, stored(data));
      return true;
    }
  } catch {
    // Blocked or full.
  }
  unsaved.set(key, data);
  return false;
}

function stored(data: unknown): string {
  return JSON.stringify({ version: VERSION, data });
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
