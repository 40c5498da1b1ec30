import { grouped, plural } from "../../core/text.js";
import type { GraphStats, Stats } from "../../index.js";
import { measureWords } from "../../jobs/words/survey-words.js";
import type { Args, Command, ExitStatus } from "../args/command.js";
import { JSON_FLAG, RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { wrap } from "../terminal/draw.js";
import { paint, printJson, printLines } from "../terminal/output.js";
import { clearProgress, showProgress } from "../terminal/progress.js";

const MOST_BARS = 32;
const BAR_WIDTH = 50;

export const command: Command = {
  usage: ["[options]"],
  about: "An edge joins two words that are one move apart. The diameter is the longest shortest ladder.",
  flags: {
    length: { value: "N", help: "only the words of N letters" },
    ...RULE_FLAGS,
    ...WORD_FLAGS,
    ...JSON_FLAG,
  },
  examples: [
    ["--length 4", "The graph of common four-letter words"],
    ["--dict words.txt --moves change,add-remove", "Your own list, with words that grow and shrink"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    const length = args.whole("length", 1);
    const rules = rulesOf(args);
    const stats = await measureWords(await sourceOf(args), { ...rules, length }, (at) =>
      showProgress(at === undefined ? "Measuring all lengths together" : `Measuring ${at}-letter words`),
    );
    clearProgress();
    if (args.has("json")) printJson(stats);
    else printLines([...table(stats), ...highlights(stats), ...chart(stats.degrees)]);
    return 0;
  },
};

function table(stats: Stats): string[] {
  const cells = (label: string, part: GraphStats): string[] => {
    const { steps, exact, atMost } = part.diameter;
    const counts = [part.words, part.edges, part.components, part.isolated, part.largestComponent];
    return [label, ...counts.map(grouped), exact ? grouped(steps) : `${steps} to ${atMost}`];
  };
  const rows = [
    ["Length", "Words", "Edges", "Components", "Isolated", "Largest", "Diameter"],
    ...stats.byLength.map((part) => cells(String(part.length), part)),
    ...(stats.byLength.length === 1 ? [] : [cells("All", stats)]),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const [header, ...body] = rows.map((row) => row.map((cell, i) => cell.padStart(widths[i]!)).join("  "));
  return [paint("bold", header!), ...body];
}

function highlights({ edges, bestConnected, diameter }: Stats): string[] {
  if (edges === 0) return [];
  const steps = plural(diameter.steps, "step");
  const heading = diameter.exact
    ? `Longest shortest ladder: ${steps}`
    : `Longest shortest ladder found: ${steps}. The search was cut short; none has more than ${diameter.atMost}.`;
  return [
    "",
    paint("bold", "Best connected"),
    ...wrap(bestConnected.map(({ word, degree }) => `${word} (${grouped(degree)})`)),
    "",
    paint("bold", heading),
    ...wrap(diameter.ladder),
  ];
}

function chart(degrees: readonly number[]): string[] {
  const least = degrees.findIndex((words) => words > 0);
  if (least < 0) return [];
  const span = Math.ceil((degrees.length - least) / MOST_BARS);
  const bars: { label: string; words: number }[] = [];
  for (let low = least; low < degrees.length; low += span) {
    const words = degrees.slice(low, low + span).reduce((sum, count) => sum + count, 0);
    bars.push({ label: span === 1 ? String(low) : `${low}-${low + span - 1}`, words });
  }
  const tallest = Math.max(...bars.map(({ words }) => words));
  const rows = bars.map(({ label, words }) => {
    const bar = "█".repeat(Math.round((words / tallest) * BAR_WIDTH)) || (words > 0 ? "▏" : "");
    return `  ${label.padStart(bars.at(-1)!.label.length)}  ${paint("green", bar)} ${grouped(words)}`;
  });
  return ["", paint("bold", "Words by number of neighbours"), ...rows];
}
