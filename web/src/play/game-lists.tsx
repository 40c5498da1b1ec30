// The ways back to a game: those under way, and the dailies of past days.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { viewGame } from "../../../src/game.js";
import { type DailyRequest, dailyRequest } from "../../../src/jobs/play/daily.js";
import type { PlaySentences } from "../../../src/languages/sentences.js";
import { useSpeaking } from "../language.js";
import { linkTo } from "../links.js";
import { bestOf, isUnderWay, type Played, type Puzzle, type SavedGame } from "./saved-games.js";
import { useSpell } from "./use-spell.js";
import { dateOf } from "./use-today.js";

const AT_A_TIME = 7;

type Entry = Puzzle & { game: SavedGame | undefined };

export function GamesUnderWay({
  games,
  today,
}: {
  games: readonly Played[];
  today: DailyRequest;
}): VNode | null {
  const { say } = useSpeaking();
  const open = games.filter(({ game }) => isUnderWay(game));
  return <GameList title={say.underWay} count={open.length} entryAt={(i) => open[i]!} today={today} />;
}

export function PastDailies({
  games,
  today,
}: {
  games: readonly Played[];
  today: DailyRequest;
}): VNode | null {
  const { language, say } = useSpeaking();
  function entryAt(daysBefore: number): Entry {
    const daily = dailyRequest(today.number - 1 - daysBefore, language);
    return {
      request: daily,
      daily,
      game: games.find((played) => played.daily?.number === daily.number)?.game,
    };
  }
  return <GameList title={say.pastDailies} count={today.number - 1} entryAt={entryAt} today={today} />;
}

interface Props {
  title: string;
  count: number;
  entryAt(place: number): Entry;
  today: DailyRequest;
}

function GameList({ title, count, entryAt, today }: Props): VNode | null {
  const { say } = useSpeaking();
  const spell = useSpell();
  const [most, setMost] = useState(AT_A_TIME);
  if (count <= 0) return null;
  const entries = Array.from({ length: Math.min(count, most) }, (_, place) => entryAt(place));
  return (
    <section class="shelf">
      <h2>{title}</h2>
      <ul class="games">
        {entries.map(({ request, daily, game }) => (
          <li key={`${daily?.number} ${linkTo("play", request)}`}>
            <a href={linkTo("play", request)}>
              <b>
                {spell(request.from)} → {spell(request.to)}
              </b>
              <small>
                {daily
                  ? dateOf(daily, today, say.locale, "short")
                  : request.moves.map((move) => say.game.orders[move]).join(", ")}
              </small>
              <small>{progressOf(game, say)}</small>
            </a>
          </li>
        ))}
      </ul>
      {count > most && (
        <button type="button" onClick={() => setMost(most * 4)}>
          {say.showMore}
        </button>
      )}
    </section>
  );
}

function progressOf(game: SavedGame | undefined, say: PlaySentences): string {
  if (!game) return say.notPlayed;
  const { status, steps } = viewGame(game);
  if (status === "playing") return steps === 0 ? say.begun : say.soFar(steps);
  return status === "gave-up" ? say.gaveUp : bestOf(game) === "par" ? say.atPar : say.solvedIn(steps);
}
