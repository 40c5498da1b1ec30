import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import type { Solved } from "../engine/solve.js";
import { linkTo } from "../links.js";
import { Problem } from "../parts.js";
import { Ladder } from "./ladder.js";
import { MapPicture } from "./map-picture.js";
import type { Search } from "./search-options.js";

interface Props {
  solved: Solved;
  hintsOnly: boolean;
  ownList: boolean;
  onChange(changes: Partial<Search>): void;
}

export function Result({ solved, hintsOnly, ownList, onChange }: Props): VNode {
  const { request, ladder, count, map, notes, rarer } = solved;
  const [revealed, setRevealed] = useState({ of: "", rungs: 0 });
  const rarerNote = rarer !== undefined && (
    <p class="note">
      Rarer words do it in {plural(rarer, "step")}.{" "}
      <button type="button" class="link" onClick={() => onChange({ vocabulary: "all" })}>
        Use all words
      </button>
    </p>
  );
  if (ladder.length === 0) {
    return (
      <>
        <Problem lines={notes} />
        {solved.differentLengths && (
          <button type="button" onClick={() => onChange({ moves: [...request.moves, "add-remove"] })}>
            Allow adding and removing letters
          </button>
        )}
        {rarerNote}
      </>
    );
  }

  const steps = ladder.length - 1;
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
          {!ownList && steps > 1 && <a href={linkTo("play", request)}>Play this puzzle</a>}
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
