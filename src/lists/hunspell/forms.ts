// The forms of a stem: with up to two suffixes and one prefix, as Hunspell accepts them.

import type { Affix, AffixFile } from "./affix-file.js";

export interface Stem {
  word: string;
  flags: readonly string[];
}

export class Forms {
  private readonly rules: AffixFile;
  private readonly needsAffix: string | undefined;
  private readonly circumfix: string | undefined;
  private readonly onlyInCompound: string | undefined;
  /** The letters of a word that a rule must leave. */
  private readonly least: number;
  /** The suffix classes that a prefix passes on, which a stem may take only together with that prefix. */
  private readonly passedOn: Map<string, string[]>;

  constructor(rules: AffixFile) {
    this.rules = rules;
    this.needsAffix = rules.flagOf("NEEDAFFIX", "PSEUDOROOT");
    this.circumfix = rules.flagOf("CIRCUMFIX");
    this.onlyInCompound = rules.flagOf("ONLYINCOMPOUND");
    this.least = rules.has("FULLSTRIP") ? 0 : 1;
    this.passedOn = new Map(
      [...rules.prefixes].map(([flag, affixes]) => [flag, affixes.flatMap(({ flags }) => flags)]),
    );
  }

  /** A form may come more than once. */
  each(stem: Stem, visit: (form: string) => void): void {
    const { word, flags } = stem;
    if (has(stem, this.onlyInCompound)) return;
    if (!has(stem, this.needsAffix)) visit(word);
    this.prefixed(
      word,
      flags,
      (prefix) => !has(prefix, this.needsAffix) && !has(prefix, this.circumfix),
      visit,
    );

    const classes = new Set([...flags, ...flags.flatMap((flag) => this.passedOn.get(flag) ?? [])]);
    this.suffixed(word, classes, (once, first) => {
      const own = flags.includes(first.flag);
      const goesWithFirst = (prefix: Affix): boolean =>
        first.crosses &&
        (own || has(prefix, first.flag)) &&
        has(prefix, this.circumfix) === has(first, this.circumfix);
      const standsAlone = own && !has(first, this.circumfix);
      const needy = has(first, this.needsAffix);
      const prefixes = [...flags, ...first.flags];
      if (standsAlone && !needy) visit(once);
      this.prefixed(
        once,
        prefixes,
        (prefix) => prefix.crosses && goesWithFirst(prefix) && !(needy && has(prefix, this.needsAffix)),
        visit,
      );

      this.suffixed(once, first.flags, (twice, second) => {
        if (has(second, this.needsAffix) || has(second, this.circumfix)) return;
        if (standsAlone) visit(twice);
        // Hunspell takes a prefix that the second suffix passes on as if the first had none beside it.
        const fits = (prefix: Affix): boolean =>
          prefix.crosses &&
          second.crosses &&
          (has(second, prefix.flag) ? standsAlone : goesWithFirst(prefix));
        this.prefixed(twice, [...prefixes, ...second.flags], fits, visit);
      });
    });
  }

  private suffixed(
    word: string,
    classes: Iterable<string>,
    visit: (form: string, suffix: Affix) => void,
  ): void {
    for (const flag of classes) {
      for (const suffix of this.rules.suffixes.get(flag) ?? []) {
        if (!word.endsWith(suffix.strip) || !this.applies(suffix, word)) continue;
        visit(word.slice(0, word.length - suffix.strip.length) + suffix.add, suffix);
      }
    }
  }

  private prefixed(
    word: string,
    classes: readonly string[],
    fits: (prefix: Affix) => boolean,
    visit: (form: string) => void,
  ): void {
    for (const flag of classes) {
      for (const prefix of this.rules.prefixes.get(flag) ?? []) {
        if (word.startsWith(prefix.strip) && this.applies(prefix, word) && fits(prefix))
          visit(prefix.add + word.slice(prefix.strip.length));
      }
    }
  }

  private applies(affix: Affix, word: string): boolean {
    return (
      word.length - affix.strip.length >= this.least &&
      (affix.condition?.test(word) ?? true) &&
      !has(affix, this.onlyInCompound)
    );
  }
}

function has({ flags }: Pick<Stem, "flags">, flag: string | undefined): boolean {
  return flag !== undefined && flags.includes(flag);
}
