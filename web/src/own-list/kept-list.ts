// Keeps word lists through a reload: the latest of Solve, and each that a sheet names. One may be far too large for localStorage.

import type { OwnList } from "../worker/sources.js";

const DATABASE = "word-ladder";
const STORE = "lists";

/** Lists are kept under their ids, but for that of Solve, and the one that an earlier Make kept. */
const NAMED_KEYS = ["solve", "make"];

/** Those of this page, so that Back finds its list even where the browser stores nothing. */
const held = new Map<string, OwnList>();

/** Gives nothing if the browser refuses. */
function inStore<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  const answer = <A>(request: IDBRequest<A>): Promise<A> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  async function attempt(): Promise<T> {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await answer(opening);
    return answer(work(database.transaction(STORE, mode).objectStore(STORE))).finally(() => database.close());
  }
  return attempt().catch(() => undefined);
}

export async function keepList(list: OwnList, key = list.id): Promise<void> {
  held.set(list.id, list);
  // A copy, since a browser may store a file as a mere reference, which an edit to it would break.
  const bytes = await list.content.arrayBuffer().catch(() => undefined);
  if (bytes) await inStore("readwrite", (store) => store.put({ ...list, content: bytes }, key));
}

export async function findList(id: string): Promise<OwnList | undefined> {
  for (const key of [id, ...NAMED_KEYS]) {
    const stored = held.has(id) ? undefined : await inStore("readonly", (store) => store.get(key));
    if (stored?.id === id) held.set(id, { ...stored, content: new Blob([stored.content]) });
  }
  return held.get(id);
}

export async function storedForSolve(): Promise<OwnList | undefined> {
  const stored = await inStore("readonly", (store) => store.get("solve"));
  return stored && findList(stored.id);
}

export async function forgetList(key: IDBValidKey): Promise<void> {
  await inStore("readwrite", (store) => store.delete(key));
}

export async function forgetListsBut(ids: readonly (string | undefined)[]): Promise<void> {
  const keys = (await inStore("readonly", (store) => store.getAllKeys())) ?? [];
  const earlier = await inStore("readonly", (store) => store.get("make"));
  for (const key of keys)
    if (key !== "solve" && !ids.includes(key === "make" ? earlier?.id : key)) await forgetList(key);
}
