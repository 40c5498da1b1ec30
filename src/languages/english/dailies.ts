import type { Dailies } from "../../game/daily.js";
import { DAILY_PAIRS } from "./generated/dailies/index.js";

export const ENGLISH_DAILIES: Dailies = { firstDay: { year: 2026, month: 12, day: 21 }, pairs: DAILY_PAIRS };
