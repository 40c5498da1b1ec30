// Holds a game for the page: loads or starts it, applies actions in order, and saves after each.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Game, giveUp, isOver, newGame, undo } from "../../../src/game/game.js";
import type { LadderRequest } from "../../../src/jobs/input.js";
import { describeGameHint, describeTooClose } from "../../../src/messages/game.js";
import { describeRefusal } from "../../../src/messages/moves.js";
import { describeFindings } from "../../../src/messages/solve.js";
import { ask, messageOf } from "../worker/client.js";
import { loadGame, saveGame } from "./saved-games.js";

export interface Table {
  game?: Game;
  /** Why there is no game. */
  problem?: string[];
  /** The hints taken for this position. */
  hints?: string[];
  /** Why the last action failed, or (for screen readers) what it did. */
  refusal?: string;
  done?: string;
  unsaved?: boolean;
}

export interface Actions {
  play(word: string): void;
  hint(): void;
  undo(): void;
  giveUp(): void;
  restart(): void;
}

type Action = (game: Game) => Promise<Table> | Table;

async function start(request: LadderRequest): Promise<Table> {
  try {
    const started = await ask("startGame", [request]);
    if (started.ok) return { game: started.game };
    return {
      problem:
        started.reason === "too-close"
          ? [describeTooClose(started)]
          : describeFindings(request, started.findings),
    };
  } catch (error) {
    return { problem: [messageOf(error)] };
  }
}

export function useGame(key: string, request: LadderRequest): [Table, Actions] {
  const [table, setTable] = useState<Table>({});
  // A fast typist gets ahead of the worker, so each action waits for the game that the last one left.
  const latest = useRef<Promise<Game | undefined>>(Promise.resolve(undefined));

  const unsaved = useRef(false);

  useEffect(() => {
    const saved = loadGame(key);
    if (saved) setTable({ game: saved });
    // It starts a game even beside a saved one, which has the words ready for the first move.
    latest.current = start(request).then((started) => {
      const table = saved ? { game: saved } : started;
      setTable(table);
      return table.game;
    });
    const refresh = (): void => act(() => ({}));
    refresh();
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, [key]);

  function act(action: Action): void {
    latest.current = latest.current.then(async (held) => {
      if (!held) return held;
      // Another tab may have played on.
      let game = loadGame(key) ?? held;
      try {
        const result = await action(game);
        game = result.game ?? game;
        if (result.game) unsaved.current = !saveGame(key, game);
        const hints =
          result.hints ??
          (game.hintLevel > 0 ? describeGameHint(await ask("currentHint", [game])) : undefined);
        setTable({ ...result, hints, game, unsaved: unsaved.current });
      } catch (error) {
        setTable({ game, refusal: messageOf(error) });
      }
      return game;
    });
  }

  const play = (word: string): void =>
    act(async (before) => {
      if (isOver(before)) return {};
      const turn = await ask("tryWord", [before, word]);
      return !turn.ok
        ? { refusal: describeRefusal(turn.refusal) }
        : { game: turn.game, done: `Added ${word}.` };
    });
  const hint = (): void =>
    act(async (before) => {
      const { game, hint } = await ask("askHint", [before]);
      return { game, hints: describeGameHint(hint) };
    });
  return [
    table,
    {
      play,
      hint,
      undo: () => act((game) => (game.rungs.length > 0 ? { game: undo(game), done: "Undone." } : {})),
      giveUp: () => act((game) => ({ game: giveUp(game) })),
      restart: () => act((game) => ({ game: newGame(game) })),
    },
  ];
}
