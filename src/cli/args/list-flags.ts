// The flags that say how to read a --dict file. Every command loads this, so it imports nothing.

import type { Flag } from "./command.js";

export const LIST_FLAGS: Record<string, Flag> = {
  format: { value: "NAME", help: "the list's shape: lines, words, definitions, csv, json, knuth" },
  column: {
    value: "NAME,...",
    repeatable: true,
    help: "the list's columns of words and counts, by heading or number",
  },
  encoding: { value: "NAME", help: "the list's encoding, such as utf-8 or windows-1250" },
  "skip-capitalized": { help: "leave out the list's capitalized entries, such as names" },
};
