import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lengthOf, writtenLetters } from "../../../src/core/words/word.js";
import type { End } from "../../../src/game/game.js";
import { type Game, viewGame } from "../../../src/game.js";
import { matchingTiles } from "../../../src/messages/tiles.js";
import { useSpeaking } from "../language.js";
import { once } from "../once.js";
import { blankTiles, Tiles, VERBATIM } from "../parts.js";
import type { Draft } from "./use-draft.js";
import { useSpell } from "./use-spell.js";

interface Props {
  game: Game;
  draft: Draft;
  onUndo(end: End): void;
}

export function Board({ game, draft, onUndo }: Props): VNode {
  const { say } = useSpeaking();
  const spell = useSpell();
  const { status, top, bottom } = viewGame(game);
  const over = status !== "playing";
  const [above, below] = [top.at(-1)!, bottom[0]!];
  const typed = writtenLetters(over ? "" : draft.text).map((letter) => ({ letter, marked: false }));
  const gap = [...typed, ...blankTiles(Math.max(0, lengthOf(above) - typed.length))];
  const letters = Math.max(gap.length, ...[...top, ...bottom].map(lengthOf));
  useLayoutEffect(() => {
    const field = draft.field.current;
    if (!field) return;
    field.value = draft.text;
    field.addEventListener("compositionend", () => draft.set(field.value));
    if (document.activeElement === document.body) field.focus({ preventScroll: true });
  }, [over]);

  /** `place` counts from that end of the ladder. */
  const row = (word: string, end: End, place: number): VNode => (
    <li key={`${end} ${place}`} class={place === 0 ? "end" : "played"}>
      <span class="unseen">{word}</span>
      <Tiles tiles={matchingTiles(word, game.to)} />
      {spell(word) !== word && <small class="spelling">{spell(word)}</small>}
      {!over && place > 0 && place === { top, bottom }[end].length - 1 && (
        <button
          type="button"
          class="take-back"
          aria-label={say.takeBack(spell(word))}
          onClick={once(() => onUndo(end))}
        >
          ×
        </button>
      )}
    </li>
  );
  return (
    <ol class="ladder board" aria-label={say.yourLadder} style={{ "--letters": letters }}>
      {top.map((word, i) => row(word, "top", i))}
      {status !== "won" && (
        <li key="gap" class="gap">
          <Tiles tiles={gap} />
          {!over && (
            <input
              {...VERBATIM}
              ref={draft.field}
              inputMode="none"
              aria-label={say.nextWord(spell(above), spell(below))}
              // Its value is set by the draft, and never while an accent waits for its letter.
              onInput={({ currentTarget, isComposing }) => isComposing || draft.set(currentTarget.value)}
            />
          )}
        </li>
      )}
      {bottom.map((word, i) => row(word, "bottom", bottom.length - 1 - i))}
    </ol>
  );
}
