import type { VNode } from "preact";
import { grouped, plural } from "../../../src/core/text.js";
import { lengthOf } from "../../../src/core/words/word.js";
import type { Known } from "../../../src/jobs/solve/solve-knowing.js";
import { describeWidening } from "../../../src/messages/solve.js";
import { FEWEST_STEPS } from "../../../src/puzzle/generate-options.js";
import { linkTo } from "../links.js";
import { Legend } from "../parts.js";
import { AddToWorksheet } from "./add-to-worksheet.js";
import { Ladder } from "./ladder.js";
import { MapPicture } from "./map-picture.js";
import { type Changing, Offer, type Shown } from "./remarks.js";

const MOST_OTHERS = 12;

interface Props extends Shown, Changing {
  hintsOnly: boolean;
  /** By now, which may be ahead of the answer. */
  revealed: readonly string[];
  onReveal(revealed: string[]): void;
}

export function Result({
  request,
  solved,
  list,
  hintsOnly,
  revealed,
  onReveal,
  onChange,
  onAdjust,
}: Props): VNode | null {
  const { solution, count, map, advice, widenedTo, fitting } = solved;
  if (!solution.found) return null;
  const { ladder, steps } = solution;
  const astray = revealed.findIndex((word, i) => word !== ladder[i + 1]);
  const shown = !hintsOnly ? steps : astray < 0 ? revealed.length : astray;
  // The player's own rungs are no secret.
  const hidden = (step: number): boolean =>
    step > shown && step < steps && !request.rungs.includes(ladder[step]!);
  const next = ladder.findIndex((_, step) => hidden(step));
  const done = next < 0;

  /** The steps that were revealed before this word stand, and the ladder goes on from the last of them. */
  function avoid(word: string): void {
    const standing = hintsOnly ? ladder.slice(1, Math.min(shown + 1, ladder.indexOf(word))) : [];
    onAdjust({
      avoid: [...request.avoid, word],
      rungs: request.rungs.map((rung) => (rung === word ? "_".repeat(lengthOf(word)) : rung)),
      revealed: standing,
      via: request.via === word || !fitting ? undefined : request.via,
    });
  }

  return (
    <div class="pictures">
      <div>
        <div class="verdict" role="status">
          <h2>{plural(steps, "step")}</h2>
          <p>{describeCount(solved, request.rungs.length > 0)}</p>
          {hintsOnly && shown > 0 && (
            <p class="unseen">
              Step {shown} is {ladder[shown]}.
            </p>
          )}
        </div>
        {advice && (
          <div class="note">
            <Offer advice={advice} onChange={onChange} />
          </div>
        )}
        <Ladder ladder={ladder} moves={request.moves} hidden={hidden} list={list} onAvoid={avoid} />
        {hintsOnly && (
          <p class="row centred">
            <button
              type="button"
              class="primary"
              aria-disabled={done}
              onClick={() => done || onReveal(ladder.slice(1, next + 1))}
            >
              {done ? "All revealed" : "Reveal the next step"}
            </button>
            {shown > 0 && shown < steps && (
              <button type="button" onClick={() => avoid(ladder[shown]!)}>
                Go on without {ladder[shown]}
              </button>
            )}
          </p>
        )}
        <p class="row centred">
          <small>
            <Legend>Yellow is the letter that moved.</Legend>
            <br />
            Tap a word for its meaning, or to avoid it.
          </small>
          {!list && steps >= FEWEST_STEPS && <a href={linkTo("play", request)}>Play this puzzle</a>}
        </p>
        {done && steps >= FEWEST_STEPS && (
          <div class="row centred">
            <AddToWorksheet key={ladder.join()} ladder={ladder} moves={request.moves} list={list} />
          </div>
        )}
        {fitting?.stretched && <p class="note">Your rungs do not fit side by side, so steps were added.</p>}
        {widenedTo && <p class="note">{describeWidening(widenedTo)}</p>}
      </div>
      {!hintsOnly &&
        count > 1n &&
        (fitting ? (
          <Others ladders={fitting.ladders.slice(1)} />
        ) : (
          <MapPicture map={map} ladder={ladder} onChoose={(via) => onAdjust({ via, revealed: [] })} />
        ))}
    </div>
  );
}

function describeCount({ count, fitting, advice }: Known, hasRungs: boolean): string {
  const shortest = count === 1n ? "The only shortest ladder" : `One of ${plural(count, "shortest ladder")}`;
  if (!fitting) return advice ? `${shortest} in these words` : shortest;
  const kind = hasRungs ? "with your rungs" : "that way";
  return count === 1n
    ? `The shortest ladder ${kind}`
    : `One of ${fitting.more ? "over " : ""}${grouped(count)} ladders ${kind}`;
}

function Others({ ladders }: { ladders: readonly string[][] }): VNode {
  return (
    <section class="map">
      <h2>Others that fit</h2>
      <ul class="others">
        {ladders.slice(0, MOST_OTHERS).map((ladder) => (
          <li key={ladder.join()}>{ladder.slice(1, -1).join(" → ")}</li>
        ))}
      </ul>
      {ladders.length > MOST_OTHERS && (
        <small>These are the most familiar. More letters will narrow them down.</small>
      )}
    </section>
  );
}
