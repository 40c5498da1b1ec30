// Words as a phonics teacher splits them, and the step of one sound: ship, chip, lip, lick.

/** A grapheme and the sound that it spells here. A split one is written a_e. */
export interface Unit {
  grapheme: string;
  sound: string;
}

/** "l i ck=k", as tables, links and storage write a word's units. */
export function readUnits(text: string): Unit[] {
  return text.split(" ").map((unit) => {
    const [grapheme = "", sound = grapheme] = unit.split("=");
    return { grapheme, sound };
  });
}

export function writeUnits(units: readonly Unit[]): string {
  return units.map(({ grapheme, sound }) => (grapheme === sound ? sound : `${grapheme}=${sound}`)).join(" ");
}

export function isSplit(grapheme: string): boolean {
  return grapheme.endsWith("_e");
}

/** The letters of each box, and the place of its grapheme. A split e stands after the next grapheme, or a blank. */
export function inBoxes(graphemes: readonly string[]): { letters: string; of: number }[] {
  const boxes = graphemes.map((grapheme, of) => ({
    letters: isSplit(grapheme) ? grapheme[0]! : grapheme,
    of,
  }));
  const split = graphemes.findIndex(isSplit);
  if (split === graphemes.length - 1 && split >= 0) boxes.push({ letters: "", of: split + 1 });
  if (split >= 0) boxes.splice(split + 2, 0, { letters: "e", of: split });
  return boxes;
}

/** What differs between two words. The units before and after it stay. */
export interface Difference {
  at: number;
  gone: Unit[];
  come: Unit[];
}

export function differenceOf(
  from: readonly Unit[],
  to: readonly Unit[],
  same = (a: Unit, b: Unit): boolean => a.sound === b.sound && a.grapheme === b.grapheme,
): Difference {
  const shorter = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < shorter && same(from[at]!, to[at]!)) at++;
  while (at + tail < shorter && same(from[from.length - 1 - tail]!, to[to.length - 1 - tail]!)) tail++;
  return { at, gone: from.slice(at, from.length - tail), come: to.slice(at, to.length - tail) };
}

/** One grapheme is replaced, added or removed, its sound changes with it, and no other sound or spelling does. */
export function soundStep(
  from: readonly Unit[] | undefined,
  to: readonly Unit[] | undefined,
): Difference | undefined {
  if (!from || !to) return undefined;
  const step = differenceOf(from, to);
  const [gone, come] = [step.gone[0], step.come[0]];
  const isOne = step.gone.length <= 1 && step.come.length <= 1;
  return isOne && gone?.sound !== come?.sound && gone?.grapheme !== come?.grapheme ? step : undefined;
}

/** Why two words are no such step. */
export type SoundFault =
  | { fault: "unsounded"; which: string }
  | { fault: "same-sounds" }
  | ({ fault: "several-sounds" } & Difference)
  /** One sound changes, as it should, but another is spelt anew. */
  | { fault: "respelt"; before: Unit; after: Unit };

export function soundFault(
  previous: string,
  word: string,
  unitsOf: (word: string) => Unit[] | undefined,
): SoundFault {
  const [from, to] = [unitsOf(previous), unitsOf(word)];
  if (!from || !to) return { fault: "unsounded", which: from ? word : previous };
  const heard = differenceOf(from, to, (a, b) => a.sound === b.sound);
  if (heard.gone.length + heard.come.length === 0) return { fault: "same-sounds" };
  const before = from.filter((unit) => !heard.gone.includes(unit));
  const after = to.filter((unit) => !heard.come.includes(unit));
  const at = before.findIndex(({ grapheme }, i) => grapheme !== after[i]!.grapheme);
  return heard.gone.length > 1 || heard.come.length > 1 || at < 0
    ? { fault: "several-sounds", ...heard }
    : { fault: "respelt", before: before[at]!, after: after[at]! };
}
