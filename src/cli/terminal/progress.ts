import { isTerminal, STDERR, write } from "./output.js";

const QUIET_MS = 1000;
const REFRESH_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

let shownAt: number | undefined;

/** A status line on a terminal, once the command has run for a second. Callable from a busy loop. */
export function showProgress(status: string): void {
  const now = process.uptime() * 1000;
  if (now < (shownAt === undefined ? QUIET_MS : shownAt + REFRESH_MS) || !isTerminal(STDERR)) return;
  shownAt = now;
  write(STDERR, `${CLEAR_LINE}${status}... ${Math.floor(now / 1000)} s`);
}

export function clearProgress(): void {
  if (shownAt !== undefined) write(STDERR, CLEAR_LINE);
  shownAt = undefined;
}
