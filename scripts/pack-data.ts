// The first step of a build: turns data/ into modules that Node and bundlers can both import.

import { packClues } from "./pack-clues.js";
import { packDailies } from "./pack-dailies.js";
import { packLessons } from "./pack-lessons.js";
import { packWords } from "./pack-words.js";

packWords();
await packClues();
packDailies();
packLessons();
