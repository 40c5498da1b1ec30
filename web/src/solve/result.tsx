import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FEWEST_STEPS, type LadderRequest } from "../../../src/jobs/input.js";
import type { Solved } from "../../../src/jobs/solve.js";
import { describeFindings } from "../../../src/messages/solve.js";
import { plural } from "../../../src/messages/text.js";
import { linkTo } from "../links.js";
import { Problem } from "../parts.js";
import type { OwnList } from "../worker/sources.js";
import { Ladder } from "./ladder.js";
import { MapPicture } from "./map-picture.js";
import type { SolveLink } from "./solve-options.js";

interface Props {
  request: LadderRequest;
  solved: Solved;
  hintsOnly: boolean;
  list: OwnList | undefined;
  onChange(changes: Partial<SolveLink>): void;
}

export function Result({ request, solved, hintsOnly, list, onChange }: Props): VNode {
  const { solution, count, map, advice } = solved;
  const notes = describeFindings(request, solved);
  const [revealed, setRevealed] = useState({ of: "", rungs: 0 });
  const rarerNote = advice?.try === "rarer-words" && (
    <p class="note">
      Rarer words do it in {plural(advice.steps, "step")}.{" "}
      <button type="button" class="link" onClick={() => onChange({ vocabulary: "all" })}>
        Use all words
      </button>
    </p>
  );
  if (!solution.found) {
    return (
      <>
        <Problem lines={notes} />
        {advice?.try === "moves" && (
          <button type="button" onClick={() => onChange({ moves: advice.moves })}>
            Allow adding and removing letters
          </button>
        )}
        {rarerNote}
      </>
    );
  }

  const { ladder, steps } = solution;
  const shown = !hintsOnly ? steps : revealed.of === ladder.join() ? revealed.rungs : 0;
  const done = shown >= steps - 1;
  return (
    <div class="pictures">
      <div>
        <div class="verdict" role="status">
          <h2>{plural(steps, "step")}</h2>
          <p>{count === 1n ? "The only shortest ladder" : `One of ${plural(count, "shortest ladder")}`}</p>
          {hintsOnly && shown > 0 && (
            <p class="unseen">
              Step {shown} is {ladder[shown]}.
            </p>
          )}
        </div>
        <Ladder
          ladder={ladder}
          moves={request.moves}
          shown={shown}
          list={list}
          onAvoid={(word) => onChange({ avoid: [...request.avoid, word] })}
        />
        <p class="row centred">
          {hintsOnly ? (
            <button
              type="button"
              class="primary"
              aria-disabled={done}
              onClick={() => done || setRevealed({ of: ladder.join(), rungs: shown + 1 })}
            >
              {done ? "All revealed" : "Reveal the next step"}
            </button>
          ) : (
            <small>Tap a word for its meaning, or to avoid it.</small>
          )}
          {!list && steps >= FEWEST_STEPS && <a href={linkTo("play", request)}>Play this puzzle</a>}
        </p>
        {notes.map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
        {rarerNote}
      </div>
      {!hintsOnly && count > 1n && (
        <MapPicture map={map} ladder={ladder} onChoose={(via) => onChange({ via })} />
      )}
    </div>
  );
}
