// A graph as the lines of a file for another program. In each format a word stays text, whatever it holds.

import { inXml, printable } from "../../core/text.js";
import type { Graph } from "../../jobs/solve/graph.js";

export const GRAPH_FORMATS = { csv, dot, graphml };

/** It has no place for a word without neighbours. */
function* csv({ edges }: Graph): Generator<string> {
  function cell(word: string): string {
    // A spreadsheet would take these for the start of a formula.
    const text = printable(word).replace(/^[=+\-@]/, "'$&");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  yield "source,target";
  for (const [a, b] of edges) yield `${cell(a)},${cell(b)}`;
}

function* dot({ directed, words, edges }: Graph): Generator<string> {
  // Every name is quoted, since node, edge, graph and strict are words too.
  const name = (word: string): string =>
    `"${printable(word).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
  yield `${directed ? "digraph" : "graph"} {`;
  for (const word of words) yield `  ${name(word)};`;
  for (const [a, b] of edges) yield `  ${name(a)} ${directed ? "->" : "--"} ${name(b)};`;
  yield "}";
}

function* graphml({ directed, words, edges }: Graph): Generator<string> {
  const text = (word: string): string => inXml(printable(word));
  yield '<?xml version="1.0" encoding="UTF-8"?>';
  yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">';
  yield '  <key id="label" for="node" attr.name="label" attr.type="string"/>';
  yield `  <graph edgedefault="${directed ? "directed" : "undirected"}">`;
  for (const word of words)
    yield `    <node id="${text(word)}"><data key="label">${text(word)}</data></node>`;
  for (const [a, b] of edges) yield `    <edge source="${text(a)}" target="${text(b)}"/>`;
  yield "  </graph>";
  yield "</graphml>";
}
