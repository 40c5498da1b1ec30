// Fetches what a player reads in a language.

import type { LanguageCode } from "../languages/codes.js";
import { play } from "../languages/english/play-sentences.js";
import type { PlaySentences } from "../languages/sentences.js";

export const ENGLISH_PLAY: PlaySentences = play;

const LOADERS: Record<LanguageCode, () => Promise<{ play: PlaySentences }>> = {
  en: async () => ({ play }),
  es: () => import("../languages/spanish/play-sentences.js"),
  de: () => import("../languages/german/play-sentences.js"),
  fr: () => import("../languages/french/play-sentences.js"),
};

export async function loadPlaySentences(code: LanguageCode): Promise<PlaySentences> {
  return (await LOADERS[code]()).play;
}
