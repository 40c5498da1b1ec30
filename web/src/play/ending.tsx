import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Game, viewGame } from "../../../src/game.js";
import {
  answersOf,
  describeEveryday,
  describeOutcome,
  describePar,
  describeResult,
} from "../../../src/messages/game.js";
import { CopyButton } from "../copy-button.js";
import { addressOf, linkTo } from "../links.js";

/** Names the two ends, but no word between them. */
function resultToShare(game: Game, daily: number | undefined): string {
  const { status, steps, par } = viewGame(game);
  const squares = "🟩".repeat(Math.min(steps, par)) + "🟨".repeat(Math.max(0, steps - par));
  return [
    `Word Ladder${daily === undefined ? "" : ` ${daily}`}: ${game.from} → ${game.to}`,
    `${status === "won" ? squares : "⬜"} ${describeResult(game)}`,
    addressOf(linkTo("play", game)),
  ].join("\n");
}

interface Props {
  game: Game;
  daily: number | undefined;
  onRestart: (() => void) | undefined;
}

export function Ending({ game, daily, onRestart }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // With the focus here, a last word typed out of habit presses nothing.
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section class="card ending">
      <h2 ref={heading} tabIndex={-1}>
        {describeOutcome(game)} <span>{describePar(game)}</span>
      </h2>
      {game.everyday && <p>{describeEveryday(game)}</p>}
      {answersOf(game).map(([name, ladder]) => (
        <p key={name}>
          <small>{name}</small>
          <span class="plain-ladder">{ladder.join(" → ")}</span>
        </p>
      ))}
      <p class="row centred">
        <CopyButton label="Copy result" look="primary" text={resultToShare(game, daily)} />
        {onRestart && (
          <button type="button" onClick={onRestart}>
            Play again
          </button>
        )}
        <a href={linkTo("solve", game)}>Open in Solve</a>
      </p>
      <small>The result that you copy has no spoilers.</small>
    </section>
  );
}
