import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { localDay } from "../../../src/game/daily.js";
import { isOver } from "../../../src/game/game.js";
import { type DailyRequest, dailyOn } from "../../../src/jobs/daily.js";
import { linkTo, readLink, requestOf } from "../links.js";
import { Problem } from "../parts.js";
import { GameTable } from "./game-table.js";
import { Practice } from "./practice.js";
import { gameKey, loadGame } from "./saved-games.js";

function isUnderWay(daily: DailyRequest): boolean {
  const game = loadGame(gameKey(daily, daily.number));
  return game !== undefined && game.rungs.length > 0 && !isOver(game);
}

export function PlayView({ params }: { params: URLSearchParams }): VNode {
  const [day, setDay] = useState(() => localDay(new Date()));
  const today = dailyOn(day);
  const yesterday = dailyOn({ ...day, day: day.day - 1 });
  const link = readLink(() => requestOf(params));

  // An installed app may stay open overnight. It moves on to the new day, but never in mid-game.
  useEffect(() => {
    function catchUp(): void {
      if (!isUnderWay(today)) setDay(localDay(new Date()));
    }
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [today.number]);

  // A link to a daily's words is that daily: it came from a friend, or from a game begun before midnight.
  const request = link.value ?? today;
  const daily = [today, yesterday].find((one) => gameKey(one) === gameKey(request));
  const key = gameKey(request, daily?.number);
  return (
    <div class="play">
      {daily === today && isUnderWay(yesterday) && (
        <p class="note">
          <a href={linkTo("play", yesterday)}>Finish yesterday's puzzle</a>
        </p>
      )}
      {link.problem ? (
        <>
          <h1>Play</h1>
          <Problem lines={[link.problem]} />
        </>
      ) : (
        <GameTable key={key} storageKey={key} request={request} daily={daily?.number} />
      )}
      <Practice offerDaily={daily !== today || link.problem !== undefined} />
    </div>
  );
}
