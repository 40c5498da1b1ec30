// Many ladders in a row, most of which need no count, no wider words and no remark.

import { solve } from "../../core/search/solve.js";
import type { Lexicon } from "../../core/words/lexicon.js";
import { resizes } from "../../core/words/moves.js";
import { lengthOf } from "../../core/words/word.js";
import type { WordSource } from "../words/word-source.js";
import type { SolveRequest } from "./solve.js";

export class PlainLadders {
  private readonly source: WordSource;
  private readonly byLength = new Map<number, Lexicon>();

  constructor(source: WordSource) {
    this.source = source;
  }

  /** Loads what `ladder` needs for requests like this one. */
  async prepare({ from, moves }: SolveRequest): Promise<void> {
    const length = lengthOf(from);
    if (!resizes(moves)) this.byLength.set(length, await this.source.chosen([length]));
  }

  /** The one that `solveLadder` gives, if that would have nothing to say of it. It never waits. */
  ladder(request: SolveRequest): string[] | undefined {
    const lexicon = this.source.list ?? this.byLength.get(lengthOf(request.from));
    const solution = lexicon && solve(lexicon, request.from, request.to, request);
    return solution?.found && solution.unlisted.length === 0 ? solution.ladder : undefined;
  }
}
