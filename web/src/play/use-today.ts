import { useEffect, useRef, useState } from "preact/hooks";
import { dayAt, localDay, numberOn } from "../../../src/game/daily.js";
import { type DailyRequest, dailyOn } from "../../../src/jobs/play/daily.js";
import type { LanguageBasics } from "../../../src/languages/language.js";
import { useSpeaking } from "../language.js";
import type { Days } from "./streak.js";

/** Timers stop while a device sleeps, and clocks get reset, so none runs for longer than this. */
const LONGEST_WAIT_MS = 30_000;

function todaysDaily(language: LanguageBasics): DailyRequest {
  return dailyOn(localDay(new Date()), language);
}

const HOUR_MS = 3_600_000;

/** The clocks of the Earth run from 12 hours behind UTC to 14 ahead. */
export function daysNow({ dailies }: LanguageBasics): Days {
  const now = new Date();
  const numberAt = (hours: number): number => numberOn(dailies, dayAt(now.getTime() + hours * HOUR_MS));
  return { today: numberOn(dailies, localDay(now)), earliest: numberAt(-12), latest: numberAt(14) };
}

/** Today's daily, which turns at local midnight. `onTurn` hears of the old one just before. */
export function useToday(onTurn?: (old: DailyRequest) => void): DailyRequest {
  const { language } = useSpeaking();
  const [today, setToday] = useState(() => todaysDaily(language));
  const turn = useRef(onTurn);
  turn.current = onTurn;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look(): void {
      clearTimeout(timer);
      timer = setTimeout(look, Math.min(LONGEST_WAIT_MS, new Date().setHours(24, 0, 0, 0) - Date.now()));
      const now = todaysDaily(language);
      if (now.number === today.number) return;
      turn.current?.(today);
      setToday(now);
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [today]);
  return today;
}

/** "Monday 21 December", with the year if it is not that of `today`. */
export function dateOf(
  { day }: DailyRequest,
  today: DailyRequest,
  locale: string,
  names: "long" | "short" = "long",
): string {
  const year = day.year === today.day.year ? undefined : "numeric";
  const date = new Date(day.year, day.month - 1, day.day);
  const text = date.toLocaleDateString(locale, { weekday: names, day: "numeric", month: names, year });
  // Browsers disagree about the comma in English.
  return locale === "en-GB" ? text.replace(",", "") : text;
}
