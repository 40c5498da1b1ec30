import type { VNode } from "preact";
import { vocabulariesOf } from "../choices.js";
import { once } from "../once.js";
import { Checkbox, MoveChoice, Select } from "../parts.js";
import type { Changing } from "./remarks.js";
import type { SolveLink } from "./solve-link.js";

interface Props extends Changing {
  request: SolveLink;
  ownList: boolean;
}

export function SolveOptions({ request, ownList, onChange, onAdjust }: Props): VNode {
  const { moves, avoid, via, vocabulary, hintsOnly } = request;
  const chosen = [moves.join() !== "change" && moves.join(", "), !ownList && vocabulary].filter(Boolean);
  return (
    <>
      <Checkbox
        label="Hints only: reveal a step at a time"
        checked={hintsOnly}
        onChange={(on) => onChange({ hintsOnly: on })}
      />
      {via && (
        <p class="row">
          Through
          <button
            type="button"
            class="chip"
            aria-label={`Stop going through ${via}`}
            onClick={() => onAdjust({ via: undefined })}
          >
            {via} ×
          </button>
        </p>
      )}
      {avoid.length > 0 && (
        <p class="row">
          Avoiding
          {avoid.map((word) => (
            <button
              key={word}
              type="button"
              class="chip"
              aria-label={`Stop avoiding ${word}`}
              onClick={once(() => onAdjust({ avoid: avoid.filter((other) => other !== word) }))}
            >
              {word} ×
            </button>
          ))}
        </p>
      )}
      <details>
        <summary>
          Moves and vocabulary <small>{chosen.join(" · ")}</small>
        </summary>
        <MoveChoice moves={moves} onChange={(next) => onChange({ moves: next })} />
        <Select
          label="Vocabulary"
          value={vocabulary}
          choices={[[undefined, "Common, then rarer if needed"], ...vocabulariesOf(request.language)]}
          disabled={ownList}
          onChange={(choice) => onChange({ vocabulary: choice })}
        />
      </details>
    </>
  );
}
