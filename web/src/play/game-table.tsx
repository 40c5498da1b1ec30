// One game. While it is played it fills the screen: the ladder scrolls inside it, so the keys never move.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../../src/game/game.js";
import type { DailyRequest } from "../../../src/jobs/play/daily.js";
import { describeEveryday, describeRules } from "../../../src/messages/game.js";
import { CopyButton } from "../copy-button.js";
import { useSpeaking } from "../language.js";
import { addressOf, goInstead, linkTo } from "../links.js";
import { Problem, Unsaved } from "../parts.js";
import { respelt, Spellings } from "../spellings.js";
import { isUnsaved } from "../storage.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { Ending } from "./ending.js";
import { keyOf, loadGame, type Puzzle, type SavedGame } from "./saved-games.js";
import { isLive, streakAtStake, streaksOf } from "./streak.js";
import { useDraft } from "./use-draft.js";
import { useGame } from "./use-game.js";
import { useSpell } from "./use-spell.js";
import { dateOf, daysNow } from "./use-today.js";

interface Props {
  puzzle: Puzzle;
  today: DailyRequest;
  dailies: ReadonlyMap<number, SavedGame>;
  onSave(): void;
  /** Notes to stand above the heading. */
  children: ComponentChildren;
}

export function GameTable({ puzzle, today, dailies, onSave, children }: Props): VNode {
  const { language, say } = useSpeaking();
  const spell = useSpell();
  const [sitting, act] = useGame(puzzle, onSave);
  const { table, problem, retry, misspelt = [], action } = sitting;
  const game = table?.game;
  const { request, daily } = puzzle;
  const playing = game ? !isOver(game) : !problem;
  const draft = useDraft((word) => act({ kind: "word", word }), playing);

  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Enter is for the first word, and not for the link or the button that led here.
    if (document.activeElement?.matches("a, button")) (document.activeElement as HTMLElement).blur();
    const element = area.current!;
    const fit = (): void => element.style.setProperty("--above", `${element.offsetTop}px`);
    const turn = (): void => showGap(element);
    // A note may come or go above it.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    fit();
    observer.observe(document.body);
    addEventListener("resize", turn);
    return () => {
      observer.disconnect();
      removeEventListener("resize", turn);
    };
  }, []);
  useLayoutEffect(() => {
    // A doubt about the ends is to be read first.
    if (misspelt.length === 0 || draft.text || (action && action.kind !== "look")) showGap(area.current!);
  }, [sitting, draft.text]);

  const saved = loadGame(puzzle);
  useEffect(() => {
    if (daily && !saved && draft.text) act({ kind: "begin" });
  }, [draft.text !== ""]);
  const days = daysNow(language);
  const live = daily !== undefined && isLive(daily.number, days);
  const offDay = daily !== undefined && (saved ? saved.offDay === true : !live);
  const streak = streaksOf(dailies, days).current;
  function restart(): void {
    act({ kind: "restart" });
    scrollTo(0, 0);
  }
  return (
    <>
      {isUnsaved(keyOf(puzzle)) && <Unsaved text={say.unsaved} />}
      <div ref={area} class={playing ? "table" : undefined}>
        <div class="felt">
          {children}
          <p class="eyebrow">
            {daily ? say.daily(daily.number) : say.puzzle}
            {game && ` · ${say.par(game.par)}`}
            {daily && streak > 0 && ` · ${say.streak(streak)}`}
          </p>
          <h1>
            {say.turn[0]} <b>{spell(request.from)}</b> {say.turn[1]} <b>{spell(request.to)}</b>
          </h1>
          {!game &&
            (problem ? <Problem lines={[problem]} onRetry={retry} /> : <p role="status">{say.settingUp}</p>)}
          <Spellings
            misspelt={game?.rungs.length ? [] : misspelt}
            onRespell={(word, spelling) => goInstead(linkTo("play", respelt(request, word, spelling)))}
          />
          {game && (
            <>
              {playing && (
                <p class="lede">
                  {describeRules({ ...game, avoid: game.avoid.map(spell) }, say.game)}{" "}
                  {describeEveryday(game, say.game)}
                  {game.earlier === "gave-up" && ` ${say.gaveUpBefore}`}
                </p>
              )}
              <Board game={game} draft={draft} onUndo={(end) => act({ kind: "undo", end })} />
              <p class="lede">
                {daily && `${dateOf(daily, today, say.locale)} · `}
                <CopyButton label={say.copyLink} look="link" text={addressOf(linkTo("play", request))} />
                {/* The game fills the screen, so nothing else shows that there is more below. */}
                {playing && " · "}
                {playing && (
                  <button
                    type="button"
                    class="link"
                    onClick={() => area.current!.nextElementSibling?.scrollIntoView()}
                  >
                    {say.practice} ↓
                  </button>
                )}
              </p>
              {offDay && (
                <p class="lede">
                  {say.offDay}{" "}
                  {live && !game.gaveUp && game.earlier !== "gave-up" && (
                    <button type="button" class="link" onClick={restart}>
                      {say.startOver}
                    </button>
                  )}
                </p>
              )}
            </>
          )}
        </div>
        {table && playing && (
          <Controls
            {...sitting}
            table={table}
            atStake={
              daily
                ? streakAtStake(dailies, days, daily.number, { ...table.game, ...(offDay && { offDay }) })
                : 0
            }
            onAct={act}
            onKey={draft.press}
          />
        )}
        {/* Playing a won daily again would take it out of the streak. */}
        {game && !playing && (
          <Ending game={game} puzzle={puzzle} onRestart={!daily || game.gaveUp ? restart : undefined} />
        )}
      </div>
    </>
  );
}

/** Scrolls the ladder, and never the page, to the gap, the word above it and as much as fits below it. */
function showGap(area: HTMLElement): void {
  const [felt, gap, board] = [".felt", ".gap", ".board"].map((part) => area.querySelector(part));
  if (!felt || !gap || !board) return;
  const { top, bottom } = felt.getBoundingClientRect();
  const spare = gap.previousElementSibling!.getBoundingClientRect().top - top;
  const covered = board.getBoundingClientRect().bottom - bottom;
  felt.scrollTop += Math.min(spare, Math.max(0, covered));
}
