// The daily puzzle comes from a fixed table, so it is the same for everyone and in later versions.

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

export function dailyPuzzle({ firstDay, pairs }: Dailies, today: Day): Daily {
  // Counting in UTC keeps every day 24 hours long, whatever the clocks do.
  const [now, first] = [today, firstDay].map(({ year, month, day }) => Date.UTC(year, month - 1, day));
  const days = (now! - first!) / 86_400_000;
  const [from, to] = pairs.at(days % pairs.length)!.split(" ") as [string, string];
  return { number: days + 1, from, to };
}
