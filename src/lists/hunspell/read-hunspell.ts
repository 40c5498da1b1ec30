// A Hunspell dictionary lists stems, and its .aff file the prefixes and endings that each takes.

import { series } from "../../core/text.js";
import { checkHasWords } from "../read.js";
import { emptyFile, MAX_ENTRIES, tooManyEntries } from "../refusals.js";
import { type AddWord, Tally } from "../tally.js";
import type { ListOptions, Report } from "../types.js";
import { type AffixFile, byteText } from "./affix-file.js";
import { Forms, type Stem } from "./forms.js";

const SHAPE = "a Hunspell dictionary, with every form that its .aff file allows";
/** A dictionary's size is judged from this many stems, and refused at once if it is this far past the limit. */
const SAMPLE = 500;
const FAR_PAST = 1.5;

/** `onProgress` hears the part that is done, from 0 to 1. */
export function readHunspell(
  dic: Uint8Array,
  rules: AffixFile,
  options: ListOptions,
  add: AddWord,
  onProgress: (done: number) => void,
): Report {
  const stems = stemsIn(dic, rules);
  const forms = new Forms(rules);
  checkSize(stems, forms);

  const banned = [rules.flagOf("FORBIDDENWORD"), rules.has("FORBIDWARN") ? rules.flagOf("WARN") : undefined];
  const isBanned = ({ flags }: Stem): boolean => flags.some((flag) => banned.includes(flag));
  const forbidden = new Set<string>();
  for (const stem of stems.filter(isBanned)) forms.each(stem, (form) => forbidden.add(form));

  const spellings = rules.spellings();
  const tally = new Tally(add, options.skipCapitalized);
  for (const [at, stem] of stems.entries()) {
    if (at % 1000 === 0) onProgress(at / stems.length);
    const own = new Set<string>();
    forms.each(stem, (form) => own.add(form));
    for (const form of own) {
      if (!forbidden.has(form))
        tally.entry(spellings.reduce((text, [held, written]) => text.split(held).join(written), form));
    }
  }
  checkHasWords(tally, SHAPE);
  const { unhonoured, encoding } = rules;
  const notes =
    unhonoured.length === 0
      ? []
      : [`Words that need its ${series(unhonoured, "or")} rules, such as compounds, are left out.`];
  return { shape: SHAPE, taken: tally.taken, encoding, skipped: tally.skipped, notes };
}

function stemsIn(dic: Uint8Array, rules: AffixFile): Stem[] {
  // The first line is a count, and indented lines are comments.
  const lines = byteText(dic)
    .split(/[\r\n]+/)
    .filter((line, i) => /^[^ \t#]/.test(line) && !(i === 0 && /^\d+\b/.test(line)));
  if (dic.length === 0) throw emptyFile();
  return lines.map((line) => {
    // What follows a tab or a field such as "po:" is grammar.
    const entry = line.split(/\t| +\w\w:/, 1)[0]!;
    const [, word = entry, flags = ""] = /^(.*?[^\\])\/([^ ]*)/s.exec(entry) ?? [];
    return { word: rules.lettersIn(word).trim(), flags: flags === "" ? [] : rules.flagsIn(flags) };
  });
}

/** Some languages have billions of forms, which would fill the memory long before the tally refused them. */
function checkSize(stems: readonly Stem[], forms: Forms): void {
  const stride = Math.ceil(stems.length / SAMPLE);
  let estimate = 0;
  for (let at = 0; at < stems.length; at += stride) {
    forms.each(stems[at]!, () => {
      estimate += stride;
      if (estimate > FAR_PAST * MAX_ENTRIES) throw tooManyEntries();
    });
  }
}
