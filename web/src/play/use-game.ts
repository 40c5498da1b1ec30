// Holds a game for the page: loads or starts it, applies actions in order, and saves after each.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Misspelling } from "../../../src/jobs/solve/advice.js";
import type { PlaySentences } from "../../../src/languages/sentences.js";
import { describeNoLadder } from "../../../src/messages/solve.js";
import { useSpeaking } from "../language.js";
import type { LinkedPuzzle } from "../links.js";
import { ask, messageOf } from "../worker/client.js";
import { loadGame, type Puzzle, saveGame } from "./saved-games.js";
import { type Action, inStepWith, type Table, tableAfter } from "./table.js";

export interface Sitting {
  table?: Table;
  /** Why there is no game, or why the last action failed. */
  problem?: string;
  retry?(): void;
  misspelt?: Misspelling[];
  /** What the player did last. */
  action?: Action;
}

async function start(request: LinkedPuzzle, say: PlaySentences): Promise<Sitting> {
  const started = await ask("startGame", [request]);
  if (started.ok) return { table: { game: started.game }, misspelt: started.misspelt };
  if (started.reason === "too-close") return { problem: say.game.tooClose(started.same) };
  const { noLadder, misspelt } = started.findings;
  return { problem: say.brief?.noLadder ?? describeNoLadder(request, noLadder!), misspelt };
}

/** The puzzle must stay the same for as long as the component lives. */
export function useGame(puzzle: Puzzle, onSave: () => void): [Sitting, (action: Action) => void] {
  const { language, say } = useSpeaking();
  const [sitting, setSitting] = useState<Sitting>({});
  // A fast typist gets ahead of the worker, so each action waits for the table that the last one left.
  const latest = useRef<Promise<Table | undefined>>(Promise.resolve(undefined));
  const failure = (error: unknown, retry: () => void): Sitting => ({
    problem: messageOf(error, say.brief?.cannotLoad),
    retry,
  });

  function setUp(): void {
    const saved = loadGame(puzzle);
    const resumed = saved && { table: { game: saved } };
    setSitting(resumed ?? {});
    // It starts a game even beside a saved one, which has the words ready for the first move.
    latest.current = start(puzzle.request, say)
      .catch((error) => failure(error, setUp))
      .then((started) => {
        if (!resumed) setSitting(started);
        return (resumed ?? started).table;
      });
    act({ kind: "look" });
  }

  useEffect(() => {
    setUp();
    const look = (): void => act({ kind: "look" });
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);

  function act(action: Action): void {
    latest.current = latest.current.then(async (held) => {
      if (!held) return held;
      const before = inStepWith(held, loadGame(puzzle));
      try {
        const table = await tableAfter(before, action, language.code);
        if (table.game !== before.game || action.kind === "begin") {
          saveGame(puzzle, table.game, language, action.kind === "restart");
          onSave();
        }
        setSitting(({ misspelt }) => ({ table, misspelt, action }));
        return table;
      } catch (error) {
        setSitting({ table: before, ...failure(error, () => act(action)) });
        return before;
      }
    });
  }

  return [sitting, act];
}
