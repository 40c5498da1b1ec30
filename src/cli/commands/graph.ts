import { checkChoice } from "../../core/options.js";
import { toWord } from "../../core/words/word.js";
import { type Graph, ladderGraph, wholeGraph } from "../../jobs/solve/graph.js";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { RULE_FLAGS, rulesOf, sourceOf, WORD_FLAGS } from "../args/flags.js";
import { GRAPH_FORMATS } from "../files/graph-formats.js";
import { noteFindings } from "../terminal/advice.js";
import { printLines } from "../terminal/output.js";

const FORMATS = Object.keys(GRAPH_FORMATS) as (keyof typeof GRAPH_FORMATS)[];

export const command: Command = {
  usage: ["[options]", "FROM TO [options]"],
  about:
    "An edge joins two words that are one move apart. With two ends, it is the graph of their shortest ladders.",
  flags: {
    as: { value: "FORMAT", help: "csv (default), dot for Graphviz, or graphml" },
    length: { value: "N", help: "only the words of N letters" },
    ...RULE_FLAGS,
    ...WORD_FLAGS,
  },
  examples: [
    ["--length 4 --as graphml > four.graphml", "The common four-letter words, for Gephi"],
    ["cold warm --as dot | dot -Tsvg > ladders.svg", "A picture of the shortest ladders"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    const format = checkChoice("format", args.text("as")?.toLowerCase() ?? "csv", FORMATS);
    const graph = await graphOf(args);
    if (graph) printLines(GRAPH_FORMATS[format](graph));
    return graph ? 0 : 1;
  },
};

async function graphOf(args: Args): Promise<Graph | undefined> {
  const rules = rulesOf(args);
  const length = args.whole("length", 1);
  if (args.words.length === 0) return wholeGraph(await sourceOf(args), rules, length);
  const [from, to] = args.expectWords(2, 2, "two words or none").map(toWord) as [string, string];
  if (length !== undefined)
    throw badInput("--length picks the words, and so do the two ends. Keep one or the other.");
  const request = { ...rules, from, to };
  const found = await ladderGraph(await sourceOf(args), request);
  noteFindings(request, found);
  return found.graph;
}
