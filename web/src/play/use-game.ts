// Holds a game for the page: loads or starts it, applies actions in order, and saves after each.

import { useEffect, useRef, useState } from "preact/hooks";
import { type End, isOver, playAgain } from "../../../src/game/game.js";
import { type Game, giveUp, undo } from "../../../src/game.js";
import type { PlayersHint } from "../../../src/jobs/play/play.js";
import type { Misspelling } from "../../../src/jobs/solve/advice.js";
import type { PlaySentences } from "../../../src/languages/sentences.js";
import { describeRefusal } from "../../../src/messages/moves.js";
import { describeNoLadder } from "../../../src/messages/solve.js";
import { useSpeaking } from "../language.js";
import type { LinkedPuzzle } from "../links.js";
import { ask, messageOf } from "../worker/client.js";
import { loadGame, type Puzzle, saveGame } from "./saved-games.js";

export interface Table {
  game?: Game;
  /** Why there is no game. */
  problem?: string[];
  misspelt?: Misspelling[];
  /** The hint taken for this position. */
  hint?: PlayersHint;
  /** Why the last action failed, or (for screen readers) what it did. */
  refusal?: string;
  done?: string;
  unsaved?: boolean;
  /** The player has done something, so the page may scroll to the gap. */
  acted?: boolean;
}

export interface Actions {
  /** Saves the game as it is, which makes this the day on which it was begun. */
  begin(): void;
  play(word: string): void;
  hint(): void;
  undo(end?: End): void;
  giveUp(): void;
  restart(): void;
}

type Outcome = Table & { anew?: boolean };

async function start(request: LinkedPuzzle, say: PlaySentences): Promise<Table> {
  try {
    const started = await ask("startGame", [request]);
    if (started.ok) return started;
    if (started.reason === "too-close") return { problem: [say.game.tooClose(started.same)] };
    const { noLadder, misspelt } = started.findings;
    return { problem: [say.brief?.noLadder ?? describeNoLadder(request, noLadder!)], misspelt };
  } catch (error) {
    return { problem: [messageOf(error, say.brief?.cannotLoad)] };
  }
}

/** The puzzle must stay the same for as long as the component lives. */
export function useGame(puzzle: Puzzle, onSave: () => void): [Table, Actions] {
  const { language, say } = useSpeaking();
  const { code } = language;
  const [table, setTable] = useState<Table>({});
  // A fast typist gets ahead of the worker, so each action waits for the game that the last one left.
  const latest = useRef<Promise<Game | undefined>>(Promise.resolve(undefined));
  const unsaved = useRef(false);

  useEffect(() => {
    const saved = loadGame(puzzle);
    if (saved) setTable({ game: saved });
    // It starts a game even beside a saved one, which has the words ready for the first move.
    latest.current = start(puzzle.request, say).then((started) => {
      const table = saved ? { game: saved } : started;
      setTable(table);
      return table.game;
    });
    const refresh = (): void => act(() => ({ acted: false }));
    refresh();
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);

  function act(action: (game: Game) => Promise<Outcome> | Outcome): void {
    latest.current = latest.current.then(async (held) => {
      if (!held) return held;
      // Another tab may have played on.
      let game = loadGame(puzzle) ?? held;
      try {
        const outcome = await action(game);
        if (outcome.game) {
          game = outcome.game;
          unsaved.current = !saveGame(puzzle, game, language, outcome.anew);
          onSave();
        }
        const hint =
          outcome.hint ?? (game.hintLevel > 0 ? await ask("currentHint", [code, game]) : undefined);
        setTable(({ misspelt }) => ({
          acted: true,
          ...outcome,
          hint,
          game,
          misspelt,
          unsaved: unsaved.current,
        }));
      } catch (error) {
        setTable({ game, refusal: messageOf(error, say.brief?.cannotLoad), unsaved: unsaved.current });
      }
      return game;
    });
  }

  const play = (word: string): void =>
    act(async (before) => {
      if (isOver(before)) return {};
      const turn = await ask("tryWord", [code, before, word]);
      return turn.ok
        ? { game: turn.game, done: say.added(word) }
        : { refusal: describeRefusal(turn.refusal, say.game) };
    });
  return [
    table,
    {
      begin: () => act((game) => ({ game })),
      play,
      hint: () => act((game) => ask("askHint", [code, game])),
      undo: (end) =>
        act((game) => (game.rungs.length > 0 ? { game: undo(game, end), done: say.undone } : {})),
      giveUp: () => act((game) => ({ game: giveUp(game) })),
      restart: () => act((game) => ({ game: playAgain(game), anew: true })),
    },
  ];
}
