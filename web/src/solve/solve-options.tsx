import type { VNode } from "preact";
import type { Vocabulary } from "../../../src/english.js";
import { MOVES } from "../../../src/jobs/input.js";
import type { SolveRequest } from "../../../src/jobs/solve.js";
import { MOVE_CHOICES, VOCABULARY_CHOICES } from "../choices.js";
import { Checkbox, Select } from "../parts.js";

/** All that a Solve link holds. */
export interface SolveLink extends SolveRequest {
  vocabulary: Vocabulary | undefined;
  hintsOnly: boolean;
}

interface Props {
  request: SolveLink;
  ownList: boolean;
  onChange(changes: Partial<SolveLink>): void;
}

export function SolveOptions({ request, ownList, onChange }: Props): VNode {
  const { moves, avoid, vocabulary, hintsOnly } = request;
  const chosen = [moves.join() !== "change" && moves.join(", "), !ownList && vocabulary].filter(Boolean);
  return (
    <>
      <Checkbox
        label="Hints only: reveal a step at a time"
        checked={hintsOnly}
        onChange={(on) => onChange({ hintsOnly: on })}
      />
      {avoid.length > 0 && (
        <p class="row">
          Avoiding
          {avoid.map((word) => (
            <button
              key={word}
              type="button"
              class="chip"
              aria-label={`Stop avoiding ${word}`}
              onClick={() => onChange({ avoid: avoid.filter((other) => other !== word) })}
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
        <fieldset>
          <legend>Moves</legend>
          {MOVE_CHOICES.map(([move, label]) => (
            <Checkbox
              key={move}
              label={label}
              checked={moves.includes(move)}
              disabled={moves.join() === move}
              onChange={(on) =>
                onChange({ moves: MOVES.filter((other) => (other === move ? on : moves.includes(other))) })
              }
            />
          ))}
        </fieldset>
        <Select
          label="Vocabulary"
          value={vocabulary}
          choices={[[undefined, "Common, then rarer if needed"], ...VOCABULARY_CHOICES]}
          disabled={ownList}
          onChange={(choice) => onChange({ vocabulary: choice })}
        />
      </details>
    </>
  );
}
