// The player's record, worked out from the saved games.

import type { VNode } from "preact";
import { viewGame } from "../../../src/game.js";
import { useSpeaking } from "../language.js";
import { bestOf, isUnderWay, type Played, type SavedGame } from "./saved-games.js";

export function keepsStreak(game: SavedGame): boolean {
  return viewGame(game).status === "won" && !game.offDay && game.earlier !== "gave-up";
}

/** `current` runs up to today or, while today's can still count, yesterday. */
export function streaksOf(games: readonly Played[], today: number): { current: number; best: number } {
  const kept = games.flatMap(({ daily, game }) => (daily && keepsStreak(game) ? daily.number : []));
  const runs = new Map<number, number>();
  for (const number of kept.sort((a, b) => a - b)) runs.set(number, (runs.get(number - 1) ?? 0) + 1);
  const todays = games.find(({ daily }) => daily?.number === today)?.game;
  const lost = todays?.gaveUp || todays?.earlier === "gave-up";
  return {
    current: lost ? 0 : (runs.get(today) ?? runs.get(today - 1) ?? 0),
    best: Math.max(0, ...runs.values()),
  };
}

export function PlayerRecord({ games, today }: { games: readonly Played[]; today: number }): VNode {
  const { say } = useSpeaking();
  const count = (test: (game: SavedGame) => unknown): number => games.filter(({ game }) => test(game)).length;
  const { current, best } = streaksOf(games, today);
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
