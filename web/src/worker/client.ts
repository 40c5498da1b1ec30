// The page's side of the one worker. All searching happens there, so the page never freezes.

import { CANNOT_LOAD } from "./failures.js";
import type { Call, Reply, Tasks } from "./tasks.js";

/** How long an abandoned task may go on before the worker is replaced. Most end sooner, and keep it warm. */
const GRACE_MS = 600;

export type Answer<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

interface Pending {
  call: Call;
  signal: AbortSignal | undefined;
  resolve(result: never): void;
  reject(error: Error): void;
}

const pending = new Map<number, Pending>();
let worker: Worker | undefined;
let calls = 0;
/** The tasks for which a download has failed in this worker. */
const failed = new Set<keyof Tasks>();

/** Hears what share of a long task is done. */
export const progress: { listener?(done: number): void } = {};

let answered: () => void;
export const firstAnswer = new Promise<void>((resolve) => {
  answered = resolve;
});

/** Once `signal` aborts, the promise never settles, and the task cannot hold up the others for long. */
export function ask<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  if (signal?.aborted) return new Promise(() => {});
  const call = { id: ++calls, name, args };
  signal?.addEventListener("abort", () => setTimeout(() => pending.has(call.id) && restart(), GRACE_MS));
  // A worker remembers a failed download for good, so only a new one can try again. But that one would
  // have to download all that this one holds, so this one stays until there is a point in trying.
  if (failed.has(name) && navigator.onLine) restart();
  return new Promise((resolve, reject) => {
    pending.set(call.id, { call, signal, resolve, reject });
    send(call);
  });
}

function send(call: Call): void {
  if (!worker) {
    worker = new Worker(new URL("./entry.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply | { progress: number }>) =>
      "progress" in data ? progress.listener?.(data.progress) : settle(data);
    worker.onerror = () => {
      for (const id of pending.keys()) settle({ id, problem: undefined });
      restart();
    };
  }
  worker.postMessage(call);
}

function settle(reply: Reply): void {
  const task = pending.get(reply.id);
  pending.delete(reply.id);
  if (task && "problem" in reply && !reply.problem) failed.add(task.call.name);
  if (!task || task.signal?.aborted) return;
  if ("result" in reply) task.resolve(reply.result as never);
  else task.reject(new Error(reply.problem ?? CANNOT_LOAD));
  answered();
}

/** A call carries all that its task needs, so a new worker can take over those that are still wanted. */
function restart(): void {
  worker?.terminate();
  worker = undefined;
  failed.clear();
  for (const { call, signal } of pending.values()) {
    if (signal?.aborted) pending.delete(call.id);
    else send(call);
  }
}

/** Whether the same call may work the next time. */
export function isPassing(error: unknown): boolean {
  return messageOf(error) === CANNOT_LOAD;
}

/** `cannotLoad` is that message in the user's language. */
export function messageOf(error: unknown, cannotLoad = CANNOT_LOAD): string {
  const message = error instanceof Error ? error.message : String(error);
  return message === CANNOT_LOAD ? cannotLoad : message;
}
