// What stays under the player's thumbs: the latest message, the buttons and the keys.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../src/game.js";
import { describeGameHint } from "../../../src/messages/game.js";
import { describeRefusal } from "../../../src/messages/moves.js";
import { useSpeaking } from "../language.js";
import { once } from "../once.js";
import { Legend } from "../parts.js";
import { Keys } from "./keys.js";
import type { Action, Table } from "./table.js";
import type { Sitting } from "./use-game.js";
import { useSpell } from "./use-spell.js";

interface Props extends Sitting {
  table: Table;
  /** The streak that giving up would end. */
  atStake: number;
  onAct(action: Action): void;
  onKey(key: string): void;
}

export function Controls({ table, problem, retry, action, atStake, onAct, onKey }: Props): VNode {
  const { game, hint, refusal } = table;
  const { say } = useSpeaking();
  const spell = useSpell();
  const [doubted, setDoubted] = useState<Game>();
  const doubting = doubted === game;
  const [steps, letter = "", ...later] = hint ? describeGameHint(hint, say.game, spell) : [];
  const hints = steps ? [`${steps} ${letter}`, ...later] : [];
  const warning =
    doubting && atStake > 0
      ? say.endsStreak(atStake)
      : (problem ?? (refusal && describeRefusal(refusal, say.game, spell)));
  const done =
    action?.kind === "word" ? say.added(spell(action.word)) : action?.kind === "undo" && say.undone;
  return (
    <div class="console">
      <div class="say">
        <div role="status">
          {warning && <p class="refusal">{warning}</p>}
          {hints.map((line) => (
            <p key={line} class="hint">
              {line}
            </p>
          ))}
          {done && !warning && <p class="unseen">{done}</p>}
        </div>
        {retry && (
          <button type="button" class="link" onClick={retry}>
            {say.tryAgain}
          </button>
        )}
        {!warning && !hint && (
          <small>
            {say.parMeans}
            <br />
            <Legend>{say.greenMeans(spell(game.to))}</Legend>
          </small>
        )}
      </div>
      <p class="buttons">
        <button type="button" aria-disabled={game.rungs.length === 0} onClick={() => onAct({ kind: "undo" })}>
          {say.undo}
        </button>
        <button type="button" onClick={() => onAct({ kind: "hint" })}>
          {game.hintLevel > 0 ? say.anotherHint : say.hint}
        </button>
        <button
          type="button"
          // The second half of a double click confirms nothing.
          onClick={(tap) =>
            doubting && tap.detail < 2 ? once(() => onAct({ kind: "give-up" }))(tap) : setDoubted(game)
          }
          onBlur={() => setDoubted(undefined)}
        >
          {doubting ? say.reallyGiveUp : say.giveUp}
        </button>
      </p>
      <Keys onKey={onKey} />
    </div>
  );
}
