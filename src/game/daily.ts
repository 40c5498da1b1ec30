// The daily puzzle comes from a fixed table, so it is the same for everyone and in later versions.

import { WordLadderError } from "../core/errors.js";

/** A calendar date where the player is. Months count from 1. */
export interface Day {
  year: number;
  month: number;
  day: number;
}

export interface Dailies {
  firstDay: Day;
  /** Two words and a space between them, for each day. They start over when they run out. */
  pairs: readonly string[];
}

export function localDay(now: Date): Day {
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

export interface Daily {
  /** 1 on the first day, and one more each day since. */
  number: number;
  from: string;
  to: string;
}

/** Counting in UTC keeps every day 24 hours long, whatever the clocks do. */
const DAY_MS = 86_400_000;

function timeOf({ year, month, day }: Day): number {
  return Date.UTC(year, month - 1, day);
}

/** In UTC. */
export function dayAt(time: number): Day {
  const date = new Date(time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function numberOn({ firstDay }: Dailies, day: Day): number {
  const real = dayAt(timeOf(Object(day)));
  if (real.year === day?.year && real.month === day.month && real.day === day.day) {
    return (timeOf(day) - timeOf(firstDay)) / DAY_MS + 1;
  }
  throw new WordLadderError(
    "invalid-option",
    "Give a calendar date such as { year: 2026, month: 12, day: 21 }. Months count from 1, so add 1 to getMonth().",
  );
}

export function dayOf({ firstDay }: Dailies, number: number): Day {
  return dayAt(timeOf(firstDay) + (number - 1) * DAY_MS);
}

export function dailyNumbered({ pairs }: Dailies, number: number): Daily {
  const place = (((number - 1) % pairs.length) + pairs.length) % pairs.length;
  const [from, to] = pairs[place]!.split(" ") as [string, string];
  return { number, from, to };
}
