import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isOver } from "../../../src/game/game.js";
import type { LadderRequest } from "../../../src/jobs/input.js";
import { describeMoves } from "../../../src/messages/moves.js";
import { plural } from "../../../src/messages/text.js";
import { Problem, Unsaved } from "../parts.js";
import { Board } from "./board.js";
import { Ending } from "./ending.js";
import { Keys } from "./keys.js";
import { streakOn } from "./saved-games.js";
import { useDraft } from "./use-draft.js";
import { useGame } from "./use-game.js";

interface Props {
  storageKey: string;
  request: LadderRequest;
  /** Its number, if it is a daily puzzle. */
  daily: number | undefined;
}

export function GameTable({ storageKey, request, daily }: Props): VNode {
  const [{ game, problem, hints, refusal, done, unsaved }, actions] = useGame(storageKey, request);
  const over = game !== undefined && isOver(game);
  const draft = useDraft(actions.play, !over && !problem);
  const [doubting, setDoubting] = useState<typeof game>();
  // It reads a saved game per day, which is too much to repeat for each key typed.
  const streak = useMemo(() => (daily === undefined ? 0 : streakOn(daily)), [daily, game]);
  const { from, to, moves, avoid } = request;

  return (
    <>
      <p class="eyebrow">
        {daily === undefined ? "Puzzle" : `Daily puzzle ${daily}`}
        {game && ` · Par ${game.par}`}
        {streak > 0 && ` · Streak: ${plural(streak, "day")}`}
      </p>
      <h1>
        Turn <b>{from}</b> into <b>{to}</b>
      </h1>
      {problem && <Problem lines={problem} />}
      {game && (
        <>
          <p class="lede">
            At each step, {describeMoves(moves)}. Build from either end.
            {avoid.length > 0 && ` Not allowed: ${avoid.join(", ")}.`}
          </p>
          <Board game={game} draft={draft} />
          {over ? (
            <Ending game={game} daily={daily} onRestart={actions.restart} />
          ) : (
            <div class="console">
              <div class="say" role="status">
                {refusal && <p class="refusal">{refusal}</p>}
                {hints && <p class="hint">{hints.join(" ")}</p>}
                {done && <p class="unseen">{done}</p>}
              </div>
              <p class="row centred">
                <button type="button" aria-disabled={game.rungs.length === 0} onClick={actions.undo}>
                  Undo
                </button>
                <button type="button" onClick={actions.hint}>
                  {game.hintLevel > 0 ? "Another hint" : "Hint"}
                </button>
                <button
                  type="button"
                  // The second half of a double click confirms nothing.
                  onClick={({ detail }) =>
                    doubting === game && detail < 2 ? actions.giveUp() : setDoubting(game)
                  }
                  onBlur={() => setDoubting(undefined)}
                >
                  {doubting === game ? "Really give up?" : "Give up"}
                </button>
              </p>
              <Keys onKey={draft.press} />
            </div>
          )}
        </>
      )}
      {unsaved && <Unsaved what="your game" />}
    </>
  );
}
