import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped, plural } from "../../../src/core/text.js";
import type { Known } from "../../../src/jobs/solve/solve-knowing.js";
import { describeWidening } from "../../../src/messages/solve.js";
import { FEWEST_STEPS } from "../../../src/puzzle/generate-options.js";
import { CopyButton } from "../copy-button.js";
import { addressOf, linkTo } from "../links.js";
import { once } from "../once.js";
import { Legend } from "../parts.js";
import { AddToWorksheet } from "./add-to-worksheet.js";
import { Ladder } from "./ladder.js";
import { MapPicture } from "./map-picture.js";
import { type Changing, Offer, type Shown } from "./remarks.js";
import { type SolveLink, writeSolveLink } from "./solve-link.js";
import { avoiding, progressOf, revealingNext } from "./solve-model.js";

const MOST_OTHERS = 12;

interface Props extends Shown, Pick<Changing, "onAdjust"> {
  /** By now, which may be ahead of the answer. */
  now: Pick<SolveLink, "hintsOnly" | "revealed">;
  onReveal(link: SolveLink): void;
}

export function Result({ request: answered, solved, list, now, onReveal, onAdjust }: Props): VNode | null {
  const { solution, count, map, advice, widenedTo, fitting } = solved;
  // After "Go on without", the step before is not offered until another has been revealed.
  const [spared, setSpared] = useState<string>();
  if (!solution.found) return null;
  const { ladder, steps } = solution;
  const hintsOnly = answered.hintsOnly || now.hintsOnly;
  const request = { ...answered, hintsOnly, revealed: now.revealed };
  const { shown, hidden, next } = progressOf(request, ladder);
  const done = next === undefined;
  const latest = shown > 0 && shown < steps ? ladder[shown] : undefined;

  function avoid(word: string): void {
    const link = avoiding(request, solved, word);
    setSpared(link.revealed.at(-1));
    onAdjust(link);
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
            <Offer advice={advice} request={request} onAdjust={onAdjust} />
          </div>
        )}
        {/* The buttons stick to the screen only while the ladder is on it. */}
        <div>
          <Ladder
            ladder={ladder}
            moves={request.moves}
            hidden={hidden}
            latest={hintsOnly ? latest : undefined}
            list={list}
            onAvoid={avoid}
          />
          {hintsOnly && (
            <p class="revealing">
              <button
                type="button"
                class="primary"
                aria-disabled={done}
                onClick={() => done || onReveal(revealingNext(request, ladder))}
              >
                {done ? "All revealed" : "Reveal the next step"}
              </button>
              {latest && latest !== spared && (
                <button type="button" class="link" onClick={once(() => avoid(latest))}>
                  Go on without {latest}
                </button>
              )}
            </p>
          )}
        </div>
        <p class="row centred">
          <small>
            <Legend>Yellow is the letter that moved.</Legend>
            <br />
            Tap a word for its meaning, or to avoid it.
          </small>
          {!list && steps >= FEWEST_STEPS && <a href={linkTo("play", request)}>Play this puzzle</a>}
          {!list && <CopyButton label="Copy link" look="link" text={addressOf(writeSolveLink(request))} />}
        </p>
        {done && steps >= FEWEST_STEPS && (
          <div class="row centred">
            <AddToWorksheet key={ladder.join()} ladder={ladder} moves={request.moves} list={list} />
          </div>
        )}
        {fitting?.stretched && <p class="note">Your rungs do not fit side by side, so steps were added.</p>}
        {widenedTo && <p class="note">{describeWidening(widenedTo, solved.gaveUp)}</p>}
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

function describeCount({ count, fitting, mayBeBeaten }: Known, hasRungs: boolean): string {
  const shortest = count === 1n ? "The only shortest ladder" : `One of ${plural(count, "shortest ladder")}`;
  if (!fitting) return mayBeBeaten ? `${shortest} in these words` : shortest;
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
