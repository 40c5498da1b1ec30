// Holds a game for the page: loads or starts it, applies actions in order, and saves after each.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../src/english/answer.js";
import { type Game, giveUp, isOver, newGame, undo } from "../../../src/puzzle/game.js";
import { Engine, messageOf } from "../engine/client.js";
import { loadGame, saveGame } from "./saved-games.js";

const engine = new Engine();

export interface Table {
  game?: Game;
  /** Why there is no game. */
  problem?: string[];
  /** The answer to the last action. */
  say?: { kind: "refusal" | "hint" | "quiet"; lines: string[] };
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

export function useGame(key: string, question: Question): [Table, Actions] {
  const [table, setTable] = useState<Table>({});
  // A fast typist gets ahead of the worker, so each action waits for the game that the last one left.
  const latest = useRef<Promise<Game | undefined>>(Promise.resolve(undefined));

  useEffect(() => {
    const saved = loadGame(key);
    if (saved) setTable({ game: saved });
    // It starts a game even beside a saved one, which has the words ready for the first move.
    latest.current = engine
      .ask("startGame", question)
      .catch((error) => [messageOf(error)])
      .then((started) => {
        const game = saved ?? (Array.isArray(started) ? undefined : started);
        setTable(game ? { game } : { problem: started as string[] });
        return game;
      });
  }, [key]);

  function act(action: Action): void {
    latest.current = latest.current.then(async (held) => {
      if (!held) return held;
      // Another tab may have played on.
      const before = loadGame(key) ?? held;
      try {
        const { game = before, say } = await action(before);
        setTable({ game, say, unsaved: !saveGame(key, game) });
        return game;
      } catch (error) {
        setTable({ game: before, say: { kind: "refusal", lines: [messageOf(error)] } });
        return before;
      }
    });
  }

  const play = (word: string): void =>
    act(async (before) => {
      if (isOver(before)) return {};
      const { game, refused } = await engine.ask("tryWord", before, word);
      return {
        game,
        say: refused ? { kind: "refusal", lines: [refused] } : { kind: "quiet", lines: [`Added ${word}.`] },
      };
    });
  const hint = (): void =>
    act(async (before) => {
      const { game, lines } = await engine.ask("askHint", before);
      return { game, say: { kind: "hint", lines } };
    });
  return [
    table,
    {
      play,
      hint,
      undo: () => act((game) => ({ game: undo(game), say: { kind: "quiet", lines: ["Undone."] } })),
      giveUp: () => act((game) => ({ game: giveUp(game) })),
      restart: () => act((game) => ({ game: newGame(game) })),
    },
  ];
}
