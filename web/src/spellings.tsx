import type { VNode } from "preact";
import type { Misspelling } from "../../src/jobs/solve/advice.js";
import { describeUnknown } from "../../src/messages/solve.js";
import { useSpeaking } from "./language.js";
import { useInSight } from "./parts.js";

interface Props {
  misspelt: readonly Misspelling[];
  onRespell(word: string, spelling: string): void;
}

/** The words that may be slips, each with its likely spellings to tap. */
export function Spellings({ misspelt, onRespell }: Props): VNode | null {
  const { say } = useSpeaking();
  const notes = useInSight<HTMLDivElement>(misspelt.map(({ word }) => word).join());
  if (misspelt.length === 0) return null;
  return (
    <div role="status" ref={notes}>
      {misspelt.map((misspelling) => (
        <p key={misspelling.word} class="note row">
          <span>
            {say.brief
              ? say.unknown(misspelling.word, misspelling.rare === true)
              : describeUnknown(misspelling)}
            {misspelling.guesses.length > 0 && ` ${say.didYouMean}`}
          </span>
          {misspelling.guesses.map((guess) => (
            <button key={guess} type="button" class="chip" onClick={() => onRespell(misspelling.word, guess)}>
              {guess}
            </button>
          ))}
        </p>
      ))}
    </div>
  );
}

export function respelt<Ends extends { from: string; to: string }>(
  ends: Ends,
  word: string,
  spelling: string,
): Ends {
  return {
    ...ends,
    from: ends.from === word ? spelling : ends.from,
    to: ends.to === word ? spelling : ends.to,
  };
}
