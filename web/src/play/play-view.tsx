import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isOver } from "../../../src/game/game.js";
import { type DailyRequest, dailyRequest } from "../../../src/jobs/play/daily.js";
import { storedLanguage, useSpeaking } from "../language.js";
import { linkTo, paramsOf, type Route, readLink, requestOf } from "../links.js";
import { Problem, useInSight } from "../parts.js";
import { GamesUnderWay, PastDailies } from "./game-lists.js";
import { GameTable } from "./game-table.js";
import { Practice } from "./practice.js";
import { PlayerRecord } from "./record.js";
import { allGames, dailiesIn, isUnderWay, keyOf, loadGame, type Puzzle, puzzleOf } from "./saved-games.js";
import { dateOf, useToday } from "./use-today.js";

const asPuzzle = (daily: DailyRequest): Puzzle => ({ request: daily, daily });

export function PlayView({ route }: { route: Route }): VNode {
  const { language, say } = useSpeaking();
  // A bare address would come back in the stored language after a reload.
  useEffect(() => {
    if (!route.query && language.code !== (storedLanguage() ?? "en"))
      history.replaceState(null, "", `#/play?language=${language.code}`);
  }, [route]);
  const link = readLink(() => requestOf(paramsOf(route.query)));
  // Midnight does not take the board from a player in mid-game: that daily stays, under its own link.
  const [stayed, setStayed] = useState<{ on: DailyRequest; route: Route }>();
  const staying = stayed?.route === route ? stayed.on : undefined;
  const today = useToday((old) => {
    const begun = loadGame(asPuzzle(old));
    if (link.value || staying || !begun || isOver(begun)) return;
    setStayed({ on: old, route });
    history.replaceState(null, "", linkTo("play", old));
  });
  const puzzle = link.value ? puzzleOf(link.value, today, language) : asPuzzle(staying ?? today);
  const key = keyOf(puzzle);
  useLayoutEffect(() => scrollTo(0, 0), [key]);

  const [changes, setChanges] = useState(0);
  const changed = (): void => setChanges((count) => count + 1);
  useEffect(() => {
    addEventListener("storage", changed);
    return () => removeEventListener("storage", changed);
  }, []);
  const games = useMemo(() => allGames(today, language), [today, changes]);

  const onToday = !link.problem && puzzle.daily?.number === today.number;
  const yesterday = dailyRequest(today.number - 1, language);
  const pastDaily = puzzle.daily !== undefined && puzzle.daily.number < today.number;
  return (
    <div class="play">
      {link.problem ? (
        <>
          <h1>{say.views.play}</h1>
          <Problem lines={[say.brief?.badLink ?? link.problem]} />
        </>
      ) : (
        <GameTable key={key} puzzle={puzzle} today={today} dailies={dailiesIn(games)} onSave={changed}>
          {onToday && isUnderWay(loadGame(asPuzzle(yesterday))) && (
            <p class="note">
              <a href={linkTo("play", yesterday)}>{say.finishYesterday}</a>
            </p>
          )}
          {pastDaily && !loadGame(asPuzzle(today)) && <NewDaily today={today} />}
        </GameTable>
      )}
      {!onToday && (
        <p>
          <a href="#/play">{say.playToday}</a>
        </p>
      )}
      <GamesUnderWay games={games.filter((game) => link.problem || keyOf(game) !== key)} today={today} />
      <Practice had={[puzzle, ...games].map(({ request }) => request)} />
      {games.length > 0 && <PlayerRecord games={games} />}
      <PastDailies games={games} today={today} />
    </div>
  );
}

function NewDaily({ today }: { today: DailyRequest }): VNode {
  const { say } = useSpeaking();
  return (
    <p class="note" role="status" ref={useInSight<HTMLParagraphElement>(`${today.number}`)}>
      {say.itIs(dateOf(today, today, say.locale))} <a href="#/play">{say.playDaily(today.number)}</a>
    </p>
  );
}
