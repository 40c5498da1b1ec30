// Ladders as people type or paste them. Whether a rung is a word is for the caller to say.

/** No word list of ours has one of these in a word. */
const BETWEEN = /[,;|，；、]|[-=–—]*>|<-*|[←-⇿➔-➾⟶⟹–—•·▪◦●\uf0b7\uf0a7]/u;
const CELLS = new RegExp(`[\\s"“”]|${BETWEEN.source}`, "u");
/** "1.", "(2)", "Chain 3:" or a bullet. Further on in a line, * is a wrong blank, and no bullet. */
const MARKER = /^\s*(?:\p{L}+ \d+\s*[:.)]|\(?\d+[.):](?!\.)|[*+]\s(?=.*\S))/u;
/** A rung's number, a dash, or Markdown's fence or rule. */
const FILLER = /^(?:\(?\d+[.):]?|:?-+:?|```\w*)$/;
const isLetter = (cell: string): boolean => /^[\p{L}_?]\p{M}*$/u.test(cell);

export interface TypedLadder {
  /** Where it starts, from 0. */
  line: number;
  rungs: string[];
}

/** A line is a ladder. So are lines of one word each, down to a blank line. */
export function typedLadders(text: string): TypedLadder[] {
  const lines = text.split(/\r\n?|\n/);
  const rows = lines.map(rungsOf);
  const holdsOne = (line: number): boolean => rows[line]?.length === 1;
  // Double spacing leaves every word alone between blank lines, which then divide nothing.
  const doubleSpaced = rows.every((_, line) => !holdsOne(line) || !holdsOne(line + 1));
  const ladders: TypedLadder[] = [];
  let downwards: TypedLadder | undefined;
  for (const [line, rungs] of rows.entries()) {
    if (rungs.length === 0) {
      // A spreadsheet's blank row holds its commas. An arrow or a rule between two words is no blank.
      if (!doubleSpaced && /^[\s,;"]*$/.test(lines[line]!)) downwards = undefined;
    } else if (rungs.length === 1 && downwards) downwards.rungs.push(rungs[0]!);
    else {
      ladders.push({ line, rungs });
      downwards = rungs.length === 1 ? ladders.at(-1) : undefined;
    }
  }
  return ladders;
}

/** For where only one ladder is asked for. */
export function typedRungsIn(text: string): string[] {
  return typedLadders(text).flatMap(({ rungs }) => rungs);
}

function rungsOf(line: string): string[] {
  const cellsOf = (part: string): string[] => part.split(CELLS).filter((cell) => cell && !FILLER.test(cell));
  const text = line.replace(MARKER, "");
  const cells = cellsOf(text);
  if (cells.length < 2 || !cells.every(isLetter)) return cells;
  // A letter per cell: "P I G", a spreadsheet's "P,I,G", or "P I G > w i g".
  const words = text
    .split(BETWEEN)
    .map((part) => cellsOf(part).join(""))
    .filter(Boolean);
  return words.every(isLetter) && !/[>←-⇿]/.test(text) ? [cells.join("")] : words;
}
