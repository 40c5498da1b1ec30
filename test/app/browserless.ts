// Stands in for a browser, so that Make's real model, jobs and storage can run here.

import { readFileSync } from "node:fs";
import { vi } from "vitest";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

class Worker {
  async postMessage(call) {
    const { run } = await import("../../web/src/worker/tasks.js");
    this.onmessage({ data: structuredClone(await run(structuredClone(call))) });
  }
}

export function emptyStorage(items = {}) {
  const texts = Object.entries(items).map(([key, item]) => [key, JSON.stringify(item)]);
  vi.stubGlobal("localStorage", Object.assign(new Storage(), Object.fromEntries(texts)));
}

emptyStorage();
vi.stubGlobal("Worker", Worker);
vi.stubGlobal("postMessage", () => {});
vi.stubGlobal("navigator", { language: "en-GB" });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("fetch", async (path) => new Response(readFileSync(`dist/web/assets/${path}`)));
