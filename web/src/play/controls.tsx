// What stays under the player's thumbs: the latest message, the buttons and the keys.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../src/game.js";
import { describeGameHint } from "../../../src/messages/game.js";
import { useSpeaking } from "../language.js";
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
  const { say } = useSpeaking();
  const [doubting, setDoubting] = useState<Game>();
  const [steps, letter = "", ...later] = hint ? describeGameHint(hint, say.game) : [];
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
            {say.parMeans}
            <br />
            <Legend>{say.greenMeans(game.to)}</Legend>
          </small>
        )}
      </div>
      <p class="row centred">
        <button
          type="button"
          aria-disabled={game.rungs.length === 0}
          onClick={() => actions.undo(wrong?.undo)}
        >
          {say.undo}
        </button>
        <button type="button" onClick={actions.hint}>
          {game.hintLevel > 0 ? say.anotherHint : say.hint}
        </button>
        <button
          type="button"
          // The second half of a double click confirms nothing.
          onClick={({ detail }) => (doubting === game && detail < 2 ? actions.giveUp() : setDoubting(game))}
          onBlur={() => setDoubting(undefined)}
        >
          {doubting === game ? say.reallyGiveUp : say.giveUp}
        </button>
      </p>
      <Keys onKey={onKey} />
    </div>
  );
}
