// The daily puzzle comes from a fixed table, so it is the same for everyone and in later versions.

import { DAILY_PAIRS } from "../languages/english/dailies.js";

/** A calendar date where the player is. Months count from 1. */
export interface Day {
  year: number;
  month: number;
  day: number;
}

const FIRST_DAY: Day = { year: 2026, month: 12, day: 21 };

export function localDay(now: Date): Day {
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

export interface Daily {
  /** 1 on the first day, and one more each day since. */
  number: number;
  from: string;
  to: string;
}

export function dailyPuzzle(today: Day): Daily {
  // Counting in UTC keeps every day 24 hours long, whatever the clocks do.
  const [now, first] = [today, FIRST_DAY].map(({ year, month, day }) => Date.UTC(year, month - 1, day));
  const days = (now! - first!) / 86_400_000;
  const [from, to] = DAILY_PAIRS.at(days % DAILY_PAIRS.length)!.split(" ") as [string, string];
  return { number: days + 1, from, to };
}
