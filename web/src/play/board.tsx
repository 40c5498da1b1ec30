import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Game, halves, isOver, isWon, tips } from "../../../src/game/game.js";
import { lengthOf, writtenLetters } from "../../../src/jobs/input.js";
import { matchingTiles } from "../../../src/messages/tiles.js";
import { blankTiles, Tiles, VERBATIM } from "../parts.js";
import type { Draft } from "./use-draft.js";

export function Board({ game, draft }: { game: Game; draft: Draft }): VNode {
  const { top, bottom } = halves(game);
  const [above, below] = tips(game);
  const typed = writtenLetters(isOver(game) ? "" : draft.text).map((letter) => ({ letter, marked: false }));
  const gap = [...typed, ...blankTiles(Math.max(0, lengthOf(above) - typed.length))];
  const letters = Math.max(gap.length, ...[...top, ...bottom].map(lengthOf));
  useLayoutEffect(() => {
    draft.field.current?.scrollIntoView({ block: "nearest" });
  }, [game.rungs.length]);
  const over = isOver(game);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) draft.field.current?.focus({ preventScroll: true });
  }, [over]);

  const row = (word: string, end: boolean, key: string): VNode => (
    <li key={key} class={end ? "end" : "played"}>
      <span class="unseen">{word}</span>
      <Tiles tiles={matchingTiles(word, game.to)} />
    </li>
  );
  return (
    <ol class="ladder board" aria-label="Your ladder" style={{ "--letters": letters }}>
      {top.map((word, i) => row(word, i === 0, `top ${i}`))}
      {!isWon(game) && (
        <li key="gap" class="gap">
          <Tiles tiles={gap} />
          {!isOver(game) && (
            <input
              {...VERBATIM}
              ref={draft.field}
              inputMode="none"
              aria-label={`Next word, one move from ${above} or from ${below}`}
              value={draft.text}
              onInput={({ currentTarget }) => draft.set(currentTarget.value)}
            />
          )}
        </li>
      )}
      {bottom.map((word, i) => row(word, i === bottom.length - 1, `bottom ${bottom.length - i}`))}
    </ol>
  );
}
