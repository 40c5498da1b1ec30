// What a user should know before looking at a ladder, or why there is none. It stands right under the form.

import type { VNode } from "preact";
import { plural } from "../../../src/core/text.js";
import type { Advice } from "../../../src/jobs/solve/advice.js";
import { describeNoFill } from "../../../src/messages/fill.js";
import { describeNoLadder } from "../../../src/messages/solve.js";
import { once } from "../once.js";
import { Problem } from "../parts.js";
import { respelt, Spellings } from "../spellings.js";
import type { Answer } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import type { SolveLink } from "./solve-link.js";
import { advised } from "./solve-model.js";

/** An answer, and what was asked. */
export interface Shown {
  request: SolveLink;
  solved: Answer<"solve">;
  /** Missing, though the request names one, if the browser no longer has it. */
  list: OwnList | undefined;
}

export interface Changing {
  /** Asks anew. */
  onChange(changes: Partial<SolveLink>): void;
  /** Changes the ladder at hand, whatever is half typed. */
  onAdjust(changes: Partial<SolveLink>): void;
}

export function Remarks({ request, solved, list, onChange, onAdjust }: Shown & Changing): VNode {
  const { solution, noLadder, noFill, misspelt, advice } = solved;
  const { from, to, via, rungs, revealed } = request;
  if (list && !solution.found && solution.unlisted.length === 2 && !noFill) {
    return <p class="note">Neither word is in your list. Type two of its words, or allow more moves.</p>;
  }

  function respell(word: string, spelling: string): void {
    const mend = (other: string): string => (other === word ? spelling : other);
    onChange({ ...respelt({ from, to }, word, spelling), rungs: rungs.map(mend), via: via && mend(via) });
  }

  const why = noLadder ? describeNoLadder(request, noLadder) : noFill && describeNoFill(noFill);
  return (
    <>
      {request.list && !list && (
        <Problem
          lines={[
            "The word list of this puzzle is not in this browser any more, so this uses the built-in words. Choose the list again below.",
          ]}
        />
      )}
      {why && (
        <Problem lines={[why]}>
          {noFill && revealed.length > 0 && (
            <button type="button" onClick={once(() => onAdjust({ revealed: revealed.slice(0, -1) }))}>
              Go back to {revealed.at(-2) ?? from}
            </button>
          )}
          <Offer advice={advice} request={request} onAdjust={onAdjust} />
        </Problem>
      )}
      <Spellings misspelt={misspelt} onRespell={respell} />
    </>
  );
}

interface OfferProps extends Pick<Changing, "onAdjust"> {
  advice: Advice | undefined;
  request: SolveLink;
}

/** Advice, with a button that takes it. */
export function Offer({ advice, request, onAdjust }: OfferProps): VNode | null {
  if (!advice) return null;
  const take = once(() => onAdjust(advised(request, advice)));
  return advice.try === "moves" ? (
    <button type="button" onClick={take}>
      Allow adding and removing letters
    </button>
  ) : (
    <p>
      Rarer words do it in {plural(advice.steps, "step")}.{" "}
      <button type="button" class="link" onClick={take}>
        Use {advice.vocabulary} words
      </button>
    </p>
  );
}
