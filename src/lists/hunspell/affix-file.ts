// Reads the rules of a Hunspell dictionary, as hunspell(5) describes them.
//
// Flags are bytes unless the file says otherwise, whatever its encoding, and some files rely on that. So
// both files are taken as a character per byte, and only the fields that hold letters are decoded.

import { quote } from "../../core/text.js";
import { badList } from "../refusals.js";
import { checkEncoding } from "../text.js";

export interface Affix {
  flag: string;
  /** Whether it may be combined with an affix of the other kind. */
  crosses: boolean;
  strip: string;
  add: string;
  condition: RegExp | undefined;
  /** The flags that it passes on. */
  flags: readonly string[];
}

/** Directives that decide which words there are, and that we do not follow. */
const UNHONOURED = /^(COMPOUND(FLAG|BEGIN|RULE|FIRST)|COMPLEXPREFIXES)$/;

/** A character for each byte. */
export function byteText(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return pieces.join("").replace(/^\xef\xbb\xbf/, "");
}

export class AffixFile {
  readonly encoding: string;
  readonly prefixes = new Map<string, Affix[]>();
  readonly suffixes = new Map<string, Affix[]>();
  readonly unhonoured: string[];
  /** By directive: the fields of each of its lines. */
  private readonly lines = new Map<string, string[][]>();
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private readonly ignored: Set<string>;

  /** `encoding` outranks the file's own. */
  constructor(bytes: Uint8Array, encoding?: string) {
    for (const line of byteText(bytes).split(/[\r\n]+/)) {
      const [name = "", ...fields] = line.split(/[ \t]+/).filter(Boolean);
      if (!this.lines.has(name)) this.lines.set(name, []);
      this.lines.get(name)!.push(fields);
    }
    const declared = this.valueOf("SET")
      ?.replace(/^microsoft-|-2533$/gi, "")
      .replace(/^tis6/i, "tis-6");
    this.encoding = checkEncoding(encoding ?? declared ?? "iso-8859-1");
    this.decoder = new TextDecoder(this.encoding);
    this.ignored = new Set(this.decode(this.valueOf("IGNORE") ?? ""));
    this.unhonoured = [...this.lines.keys()].filter((name) => UNHONOURED.test(name));
    this.readAffixes("PFX", this.prefixes);
    this.readAffixes("SFX", this.suffixes);
  }

  has(directive: string): boolean {
    return this.lines.has(directive);
  }

  /** The flag that a directive names, under any of its names. */
  flagOf(...directives: string[]): string | undefined {
    const [value] = directives.flatMap((directive) => this.valueOf(directive) ?? []);
    return value && this.splitFlags(value)[0];
  }

  /** Of a stem or an affix, where a number may stand for a line of the AF table. */
  flagsIn(field: string): string[] {
    const aliases = this.lines.get("AF");
    return this.splitFlags(aliases ? (Number(field) > 0 && aliases[Number(field)]?.[0]) || "" : field);
  }

  lettersIn(field: string): string {
    const text = this.decode(field);
    return this.ignored.size === 0 ? text : [...text].filter((letter) => !this.ignored.has(letter)).join("");
  }

  /** Pairs of what the dictionary holds and how people write it, such as Dutch ĳ and ij. */
  spellings(): [held: string, written: string][] {
    const rows = (this.lines.get("OCONV") ?? []).filter(({ length }) => length > 1);
    return rows.map(([held, written]) => [this.decode(held!), this.decode(written!)]);
  }

  private valueOf(directive: string): string | undefined {
    return this.lines.get(directive)?.[0]?.[0];
  }

  private decode(field: string): string {
    if (!/[\x80-\xff]/.test(field)) return field;
    const bytes = Uint8Array.from(field, (byte) => byte.charCodeAt(0));
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
    return this.decoder.decode(bytes, { stream: true }) + this.decoder.decode();
  }

  private splitFlags(field: string): string[] {
    switch (this.valueOf("FLAG")) {
      case "long":
        return field.match(/../gs) ?? [];
      case "num":
        return field.split(",").map((number) => String(Number.parseInt(number, 10)));
      case "UTF-8":
        return [...this.decode(field)];
      default:
        return field.split("");
    }
  }

  /** A class is a heading with the number of its rules, and then those. */
  private readAffixes(kind: "PFX" | "SFX", classes: Map<string, Affix[]>): void {
    const lines = this.lines.get(kind) ?? [];
    for (let at = 0; at < lines.length; ) {
      const [name = "", crosses, count] = lines[at++]!;
      const rules = lines.slice(at, at + Number(count));
      if (rules.length !== Number(count) || rules.some((rule) => rule[0] !== name || rule.length < 3)) {
        throw badList(
          `The rules under ${quote(`${kind} ${this.decode(name)}`)} are cut short or damaged. Get a fresh copy of both files.`,
        );
      }
      at += rules.length;
      const flag = this.splitFlags(name)[0]!;
      const affixes = rules.map(([, strip, affix, condition = "."]): Affix => {
        const [add, flags = ""] = affix!.split(/\/(.*)/s);
        return {
          flag,
          crosses: crosses === "Y",
          strip: strip === "0" ? "" : this.decode(strip!),
          add: add === "0" ? "" : this.lettersIn(add!),
          condition: conditionOf(this.decode(condition), kind),
          flags: flags === "" ? [] : this.flagsIn(flags),
        };
      });
      classes.set(flag, [...(classes.get(flag) ?? []), ...affixes]);
    }
  }
}

/** A condition is a row of letters, dots and [sets]. Unlike in a regular expression, a set has no ranges. */
function conditionOf(condition: string, kind: "PFX" | "SFX"): RegExp | undefined {
  if (condition === ".") return undefined;
  const escaped = (letters: string): string =>
    [...letters].map((letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`).join("");
  const pattern = condition.replace(/\[(\^?)([^\]]*)\]|[^.]/gu, (letter, not, set) =>
    set === undefined ? escaped(letter) : `[${not}${escaped(set)}]`,
  );
  return new RegExp(kind === "PFX" ? `^${pattern}` : `${pattern}$`, "u");
}
