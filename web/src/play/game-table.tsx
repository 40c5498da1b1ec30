import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../../src/game/game.js";
import { viewGame } from "../../../src/game.js";
import type { DailyRequest } from "../../../src/jobs/play/daily.js";
import { describeEveryday, describeRules } from "../../../src/messages/game.js";
import { spellingOf } from "../../../src/worksheet/spellings.js";
import { CopyButton } from "../copy-button.js";
import { useSpeaking } from "../language.js";
import { addressOf, goInstead, linkTo } from "../links.js";
import { Problem, Unsaved } from "../parts.js";
import { respelt, Spellings } from "../spellings.js";
import { useSpellings } from "../use-spellings.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Ending } from "./ending.js";
import { loadGame, type Puzzle } from "./saved-games.js";
import { useDraft } from "./use-draft.js";
import { useGame } from "./use-game.js";
import { dateOf } from "./use-today.js";

interface Props {
  puzzle: Puzzle;
  today: DailyRequest;
  streak: number;
  onSave(): void;
}

export function GameTable({ puzzle, today, streak, onSave }: Props): VNode {
  const { say } = useSpeaking();
  const [table, actions] = useGame(puzzle, onSave);
  const { game, problem, misspelt = [], unsaved } = table;
  const { request, daily } = puzzle;
  const over = game !== undefined && isOver(game);
  const draft = useDraft(actions.play, !over && !problem);
  const { top = [], bottom = [] } = game ? viewGame(game) : {};
  const spellings = useSpellings([
    request.from,
    request.to,
    ...top,
    ...bottom,
    ...(game?.answer ?? []),
    ...(game?.everyday ?? []),
  ]);
  const [from, to] = [request.from, request.to].map((end) => spellingOf(spellings, end) ?? end);
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Until the player acts, only the masthead may scroll away: what follows it has not been read yet.
    const unread = area.current!.parentElement!.getBoundingClientRect().top - 4;
    showGap(area.current!, table.acted || draft.text ? Infinity : Math.max(0, unread), table.acted);
  }, [table, draft.text]);

  const isToday = daily?.number === today.number;
  const saved = loadGame(puzzle);
  useEffect(() => {
    if (daily && !saved && draft.text) actions.begin();
  }, [draft.text !== ""]);
  const offDay = daily !== undefined && (saved ? saved.offDay === true : !isToday);
  return (
    <div ref={area}>
      {unsaved && <Unsaved text={say.unsaved} />}
      <p class="eyebrow">
        {daily ? say.daily(daily.number) : say.puzzle}
        {game && ` · ${say.par(game.par)}`}
        {daily && streak > 0 && ` · ${say.streak(streak)}`}
      </p>
      <h1>
        {say.turn[0]} <b>{from}</b> {say.turn[1]} <b>{to}</b>
      </h1>
      {problem && <Problem lines={problem} />}
      {!problem && !game && (
        <p class="setting-up" role="status">
          {say.settingUp}
        </p>
      )}
      <Spellings
        misspelt={game?.rungs.length ? [] : misspelt}
        onRespell={(word, spelling) => goInstead(linkTo("play", respelt(request, word, spelling)))}
      />
      {game && (
        <>
          <p class="lede">
            {daily && `${dateOf(daily, today, say.locale)} · `}
            <CopyButton label={say.copyLink} look="link" text={addressOf(linkTo("play", request))} />
            {!over && (
              <span class="rules">
                {describeRules(game, say.game)} {describeEveryday(game, say.game)}
                {game.earlier === "gave-up" && ` ${say.gaveUpBefore}`}
              </span>
            )}
            {offDay && (
              <span class="rules">
                {say.offDay}{" "}
                {isToday && !game.gaveUp && game.earlier !== "gave-up" && (
                  <button type="button" class="link" onClick={actions.restart}>
                    {say.startOver}
                  </button>
                )}
              </span>
            )}
          </p>
          <Board game={game} draft={draft} spellings={spellings} onUndo={actions.undo} />
          {over ? (
            // Playing a won daily again would take it out of the streak.
            <Ending
              game={game}
              puzzle={puzzle}
              spellings={spellings}
              onRestart={!daily || game.gaveUp ? actions.restart : undefined}
            />
          ) : (
            <Controls table={table} game={game} actions={actions} onKey={draft.press} />
          )}
        </>
      )}
    </div>
  );
}

/** Scrolls the gap, the word above it and as much as fits below it into the room that the controls leave. */
function showGap(area: HTMLElement, farthest: number, mayGoUp = false): void {
  const [gap, board, controls] = [".gap", ".board", ".console"].map((part) => area.querySelector(part));
  if (!gap || !board || !controls) return;
  const ceiling = area.querySelector(".unsaved")?.clientHeight ?? 0;
  const spare = gap.previousElementSibling!.getBoundingClientRect().top - ceiling - 4;
  const covered = board.getBoundingClientRect().bottom - (innerHeight - controls.clientHeight);
  scrollBy(0, Math.min(mayGoUp ? spare : Math.max(0, spare), Math.max(0, covered), farthest));
}
