// The page's side of the engine. All searching happens in a worker, so the page never freezes.

import type { Jobs, Reply } from "./worker.js";

/** How long a superseded job may go on before its worker is replaced. Most end sooner, and keep it warm. */
const GRACE_MS = 600;
const CANNOT_LOAD = "Part of the app could not be loaded. Check your connection, and try again.";

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Request {
  message: { name: keyof Jobs; args: unknown[] };
  settle(reply: Reply): void;
}

let answered: () => void;
export const firstAnswer = new Promise<void>((resolve) => {
  answered = resolve;
});

/** Runs one job at a time. A newer request supersedes an older one, whose promise then never settles. */
export class Engine {
  private worker: Worker | undefined;
  private running: Request | undefined;
  private newest: Request | undefined;
  private grace: number | undefined;

  ask<Name extends keyof Jobs>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply): void =>
        "result" in reply
          ? resolve(reply.result as Result<Name>)
          : reject(new Error(reply.problem ?? CANNOT_LOAD));
      this.newest = { message: { name, args }, settle };
      if (this.running) this.grace ??= window.setTimeout(() => this.restart(), GRACE_MS);
      else this.runNewest();
    });
  }

  private runNewest(): void {
    if (!this.worker) {
      this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        // A worker remembers a failed download for good, so only a new one can try again.
        if ("result" in data || data.problem) this.finish(data);
        else this.restart();
      };
      this.worker.onerror = () => this.restart();
    }
    this.running = this.newest!;
    this.worker.postMessage(this.running.message);
  }

  private restart(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ problem: undefined });
  }

  private finish(reply: Reply): void {
    const { running } = this;
    clearTimeout(this.grace);
    this.grace = undefined;
    this.running = undefined;
    if (!running) return;
    if (running !== this.newest) this.runNewest();
    else {
      running.settle(reply);
      answered();
    }
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
