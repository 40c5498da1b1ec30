import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkRules } from "../../../src/core/options.js";
import { dailyPuzzle, localDay } from "../../../src/puzzle/daily.js";
import { isOver } from "../../../src/puzzle/game.js";
import { questionOf, readLink } from "../links.js";
import { Problem } from "../parts.js";
import { GameTable } from "./game-table.js";
import { Practice } from "./practice.js";
import { gameKey, loadGame } from "./saved-games.js";

export function PlayView({ params }: { params: URLSearchParams }): VNode {
  const [daily, setDaily] = useState(() => dailyPuzzle(localDay(new Date())));
  const dailyQuestion = { from: daily.from, to: daily.to, ...checkRules(undefined) };
  const link = readLink(() => questionOf(params));

  // An installed app may stay open overnight. It moves on to the new day, but never in mid-game.
  useEffect(() => {
    function catchUp(): void {
      const game = loadGame(gameKey(dailyQuestion, daily.number));
      if (!game || game.rungs.length === 0 || isOver(game)) setDaily(dailyPuzzle(localDay(new Date())));
    }
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [daily.number]);

  const question = link.value ?? dailyQuestion;
  const number = link.value ? undefined : daily.number;
  const key = gameKey(question, number);
  return (
    <div class="play">
      {link.problem ? (
        <>
          <h1>Play</h1>
          <Problem lines={[link.problem]} />
        </>
      ) : (
        <GameTable key={key} storageKey={key} question={question} daily={number} />
      )}
      <Practice offerDaily={Boolean(link.value ?? link.problem)} />
    </div>
  );
}
