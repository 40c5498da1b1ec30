// A command is a table of its arguments and flags. Both the parser and `--help` read that table.

import { parseArgs } from "node:util";
import { WordLadderError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { checkLanguage, LANGUAGES, type LanguageCode } from "../../languages/codes.js";
import { didYouMean } from "./did-you-mean.js";

/** 0: an answer. 1: the answer is no. 2: bad input. */
export type ExitStatus = 0 | 1 | 2;

export interface Flag {
  /** What to call its value in the help. A flag without one is a switch. */
  value?: string;
  repeatable?: boolean;
  help: string;
}

export interface Command {
  /** What follows the command's name, a line per form. */
  usage: string[];
  about?: string;
  flags: Record<string, Flag>;
  /** Arguments, and what they do. */
  examples: [string, string][];
  /** For a long help: what a user came to do, its flags, and how many of the examples show it. The last has the other flags. */
  groups?: { title: string; flags?: string[]; examples: number }[];
  run(args: Args): Promise<ExitStatus>;
}

export function badInput(message: string): WordLadderError {
  return new WordLadderError("invalid-option", message);
}

export class Args {
  /** The arguments that are not flags: as they were typed, and as words. */
  readonly typed: string[] = [];
  readonly words: string[];
  readonly language: LanguageCode | undefined;
  private readonly name: string;
  private readonly command: Command;
  private readonly given = new Map<string, string[]>();

  constructor(name: string, command: Command, argv: string[]) {
    this.name = name;
    this.command = command;
    const options = Object.fromEntries(
      Object.entries(command.flags).map(
        ([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }] as const,
      ),
    );
    const args = argv.filter((argument) => argument !== "->");
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.typed.push(token.value);
      else if (token.kind === "option") this.take(token.name, token.rawName, token.value, token.inlineValue);
    }
    this.language = this.has("language") ? checkLanguage(this.text("language")!.toLowerCase()) : undefined;
    // People put commas or arrows between two ends.
    const words = this.typed.flatMap((text) => text.split(/\s|,|→|->/)).filter(Boolean);
    this.words = words.map((word) => this.inLetters(word));
  }

  takes(flag: string): boolean {
    return Object.hasOwn(this.command.flags, flag);
  }

  /** A word in the letters of the chosen language, which may have no accents. */
  inLetters(word: string): string {
    return this.language ? LANGUAGES[this.language].letters.fold(word) : word;
  }

  private take(name: string, typed: string, value: string | undefined, inline: boolean | undefined): void {
    const { flags } = this.command;
    if (!this.takes(name)) {
      const guess = didYouMean(
        typed,
        Object.keys(flags).map((flag) => `--${flag}`),
      );
      throw badInput(
        `${this.name} has no option ${quote(typed)}.${guess || ` See word-ladder ${this.name} --help.`}`,
      );
    }
    const flag = flags[name]!;
    if (flag.value && (value === undefined || (!inline && value.startsWith("--")))) {
      throw badInput(`--${name} needs a value: --${name} ${flag.value}.`);
    }
    if (!flag.value && value !== undefined) throw badInput(`--${name} takes no value. Give it alone.`);
    const earlier = this.all(name);
    if (!flag.repeatable && earlier.some((other) => other !== (value ?? ""))) {
      throw badInput(`--${name} is given twice, with different values. Keep one.`);
    }
    this.given.set(name, [...earlier, value ?? ""]);
  }

  has(flag: string): boolean {
    return this.given.has(flag);
  }

  text(flag: string): string | undefined {
    return this.all(flag)[0];
  }

  all(flag: string): string[] {
    return this.given.get(flag) ?? [];
  }

  /** The items of a flag that takes a list with commas. */
  items(flag: string): string[] {
    return this.all(flag)
      .flatMap((value) => value.split(","))
      .map((item) => item.trim())
      .filter(Boolean);
  }

  whole(flag: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw badInput(`--${flag} must be a whole number, ${range}, not ${quote(text)}.`);
  }

  /** Refuses a flag together with any of those that contradict it. */
  exclusive(flag: string, others: readonly string[]): void {
    const other = others.find((name) => this.has(name));
    if (this.has(flag) && other) throw badInput(`--${flag} and --${other} do not go together. Keep one.`);
  }

  /** The arguments that are not flags, if there are as many as the command `wants`. */
  expectWords(least: number, most: number, wants: string): string[] {
    if (this.words.length >= least && this.words.length <= most) return this.words;
    const got = this.words.length === 0 ? "" : `, but got ${this.words.slice(0, 5).map(quote).join(" ")}`;
    const example = `word-ladder ${this.name} ${this.command.examples[0]![0]}`.trim();
    throw badInput(`${this.name} takes ${wants}${got}. For example: ${example}`);
  }
}
