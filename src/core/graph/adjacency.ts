// Collects the links of a graph and packs them into compressed rows.
//
// Words that are all neighbours of each other (cat, bat, hat...) need links quadratic in their number.
// Past a few, each is linked to one extra node instead, a hub, which keeps the graph linear in size.

const LARGEST_PLAIN_GROUP = 8;
/** Plain links are quicker to search, so while a graph is small it can afford them for larger groups. */
const SMALL_GRAPH = { links: 2 ** 19, largestPlainGroup: 20 };

/** Node `n` is linked to `links[rows[n]]` up to `links[rows[n + 1]]`. Hubs are numbered after the words. */
export interface Adjacency {
  rows: Int32Array;
  links: Int32Array;
}

export class LinkList {
  private pairs = new Int32Array(1024);
  private used = 0;
  private nodes: number;

  constructor(words: number) {
    this.nodes = words;
  }

  link(a: number, b: number): void {
    if (this.used === this.pairs.length) {
      const larger = new Int32Array(this.used * 2);
      larger.set(this.pairs);
      this.pairs = larger;
    }
    this.pairs[this.used++] = a;
    this.pairs[this.used++] = b;
  }

  /** Makes every word of the group a neighbour of every other. `base` is added to each. */
  linkAll(group: readonly number[], base: number): void {
    const largest = this.used < SMALL_GRAPH.links ? SMALL_GRAPH.largestPlainGroup : LARGEST_PLAIN_GROUP;
    if (group.length > largest) {
      const hub = this.nodes++;
      for (const word of group) this.link(base + word, hub);
      return;
    }
    for (let i = 1; i < group.length; i++) {
      for (let j = 0; j < i; j++) this.link(base + group[i]!, base + group[j]!);
    }
  }

  pack(): Adjacency {
    const pairs = this.pairs.subarray(0, this.used);
    const rows = new Int32Array(this.nodes + 1);
    const links = new Int32Array(this.used);
    countLinks(pairs, rows);
    accumulate(rows);
    fillRows(pairs, rows, links);
    return { rows, links };
  }
}

// Each pass is a function of its own, so that a short run does not compile the same code three times.

function countLinks(pairs: Int32Array, rows: Int32Array): void {
  for (let i = 0; i < pairs.length; i++) rows[pairs[i]!]!++;
}

/** Leaves each row pointing at its own end. */
function accumulate(rows: Int32Array): void {
  for (let node = 1; node < rows.length; node++) rows[node]! += rows[node - 1]!;
}

/** Filling a row backwards leaves it pointing at its start. */
function fillRows(pairs: Int32Array, rows: Int32Array, links: Int32Array): void {
  for (let i = 0; i < pairs.length; i += 2) {
    const a = pairs[i]!;
    const b = pairs[i + 1]!;
    links[--rows[a]!] = b;
    links[--rows[b]!] = a;
  }
}
