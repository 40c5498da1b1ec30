// The player's record, worked out from the saved games.

import type { VNode } from "preact";
import { viewGame } from "../../../src/game.js";
import { useSpeaking } from "../language.js";
import { bestOf, dailiesIn, isUnderWay, type Played, type SavedGame } from "./saved-games.js";
import { streaksOf } from "./streak.js";
import { daysNow } from "./use-today.js";

export function PlayerRecord({ games }: { games: readonly Played[] }): VNode {
  const { language, say } = useSpeaking();
  const count = (test: (game: SavedGame) => unknown): number => games.filter(({ game }) => test(game)).length;
  const { current, best } = streaksOf(dailiesIn(games), daysNow(language));
  const figures = [
    count((game) => isUnderWay(game) || viewGame(game).status !== "playing" || game.earlier),
    count(bestOf),
    count((game) => bestOf(game) === "par"),
    current,
    best,
  ];
  return (
    <section class="shelf">
      <h2>{say.record}</h2>
      <dl class="record">
        {say.figures.map((name, i) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figures[i]}</dd>
          </div>
        ))}
      </dl>
      <small>{say.streakMeans}</small>
    </section>
  );
}
