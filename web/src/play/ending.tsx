import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Game, isWon, stepsTaken } from "../../../src/game/game.js";
import { answerHeading, describeOutcome, describePar, describeResult } from "../../../src/messages/game.js";
import { linkTo } from "../links.js";

/** Names the two ends, but no word between them. */
function resultToShare(game: Game, daily: number | undefined): string {
  const steps = stepsTaken(game);
  const squares = "🟩".repeat(Math.min(steps, game.par)) + "🟨".repeat(Math.max(0, steps - game.par));
  return [
    `Word Ladder${daily === undefined ? "" : ` ${daily}`}: ${game.from} → ${game.to}`,
    `${isWon(game) ? squares : "⬜"} ${describeResult(game)}`,
    new URL(linkTo("play", game), location.href).href,
  ].join("\n");
}

interface Props {
  game: Game;
  daily: number | undefined;
  onRestart(): void;
}

export function Ending({ game, daily, onRestart }: Props): VNode {
  const [copied, setCopied] = useState<boolean>();
  const heading = useRef<HTMLHeadingElement>(null);
  // With the focus here, a last word typed out of habit presses nothing.
  useLayoutEffect(() => heading.current?.focus(), []);
  const result = resultToShare(game, daily);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(result);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }

  return (
    <section class="card ending">
      <h2 ref={heading} tabIndex={-1}>
        {describeOutcome(game)} <span>{describePar(game)}</span>
      </h2>
      {game.answer.length > 0 && (
        <p>
          <small>{answerHeading(game)}</small>
          <span class="plain-ladder">{game.answer.join(" → ")}</span>
        </p>
      )}
      <p class="row centred">
        <button type="button" class="primary" onClick={copy}>
          Copy result
        </button>
        {daily === undefined && (
          <button type="button" onClick={onRestart}>
            Play again
          </button>
        )}
        <a href={linkTo("solve", game)}>Open in Solve</a>
      </p>
      <p role="status">{copied && <small>Copied, with no spoilers.</small>}</p>
      {copied === false && (
        <label class="field">
          This browser would not copy it. Select it here:
          <textarea readOnly rows={4} value={result} />
        </label>
      )}
    </section>
  );
}
