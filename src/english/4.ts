// "word-ladder/english/4": the words of 4 letters, for a game. A bundler takes these and no others.

import type { GameWords } from "../game/start.js";
import { gameWordsOf } from "../languages/chunks.js";
import { CHUNK } from "../languages/english/generated/words/all-4.js";

const words: GameWords = gameWordsOf(CHUNK);
export default words;
