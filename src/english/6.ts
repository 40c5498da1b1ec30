// "word-ladder/english/6": the words of 6 letters, for a game. A bundler takes these and no others.

import type { GameWords } from "../game/start.js";
import { gameWordsOf } from "../languages/chunks.js";
import { CHUNK } from "../languages/english/generated/words/all-6.js";

const words: GameWords = gameWordsOf(CHUNK);
export default words;
