// What stays under the player's thumbs: the latest message, the buttons and the keys.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../src/game.js";
import { describeGameHint } from "../../../src/messages/game.js";
import { Legend } from "../parts.js";
import { Keys } from "./keys.js";
import type { Actions, Table } from "./use-game.js";

interface Props {
  table: Table;
  game: Game;
  actions: Actions;
  onKey(key: string): void;
}

export function Controls({ table: { hint, refusal, done }, game, actions, onKey }: Props): VNode {
  const [doubting, setDoubting] = useState<Game>();
  const [steps, letter = "", ...later] = hint ? describeGameHint(hint) : [];
  const wrong = hint && "undo" in hint ? hint : undefined;
  return (
    <div class="console">
      <div class="say">
        <div role="status">
          {refusal && <p class="refusal">{refusal}</p>}
          {steps &&
            [`${steps} ${letter}`, ...later].map((line) => (
              <p key={line} class="hint">
                {line}
              </p>
            ))}
          {done && <p class="unseen">{done}</p>}
        </div>
        {!refusal && !hint && (
          <small>
            Par is the fewest steps possible.
            <br />
            <Legend>Green letters match {game.to}.</Legend>
          </small>
        )}
      </div>
      <p class="row centred">
        <button
          type="button"
          aria-disabled={game.rungs.length === 0}
          onClick={() => actions.undo(wrong?.undo)}
        >
          Undo
        </button>
        <button type="button" onClick={actions.hint}>
          {game.hintLevel > 0 ? "Another hint" : "Hint"}
        </button>
        <button
          type="button"
          // The second half of a double click confirms nothing.
          onClick={({ detail }) => (doubting === game && detail < 2 ? actions.giveUp() : setDoubting(game))}
          onBlur={() => setDoubting(undefined)}
        >
          {doubting === game ? "Really give up?" : "Give up"}
        </button>
      </p>
      <Keys onKey={onKey} />
    </div>
  );
}
