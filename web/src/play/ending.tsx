import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Game, viewGame } from "../../../src/game.js";
import type { PlaySentences, Spell } from "../../../src/languages/sentences.js";
import {
  answersOf,
  describeEveryday,
  describeOutcome,
  describePar,
  describeResult,
} from "../../../src/messages/game.js";
import { CopyButton } from "../copy-button.js";
import { useSpeaking } from "../language.js";
import { addressOf, linkTo } from "../links.js";
import type { Puzzle } from "./saved-games.js";
import { useSpell } from "./use-spell.js";

/** Names the two ends, but no word between them. */
function resultToShare(game: Game, { request, daily }: Puzzle, say: PlaySentences, spell: Spell): string {
  const { status, steps, par } = viewGame(game);
  const squares = "🟩".repeat(Math.min(steps, par)) + "🟨".repeat(Math.max(0, steps - par));
  return [
    `Word Ladder${daily ? ` ${daily.number}` : ""}: ${spell(game.from)} → ${spell(game.to)}`,
    `${status === "won" ? squares : "⬜"} ${describeResult(game, say.game)}`,
    addressOf(linkTo("play", request)),
  ].join("\n");
}

interface Props {
  game: Game;
  puzzle: Puzzle;
  onRestart: (() => void) | undefined;
}

export function Ending({ game, puzzle, onRestart }: Props): VNode {
  const { say } = useSpeaking();
  const spell = useSpell();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // With the focus here, a last word typed out of habit presses nothing.
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section class="card ending">
      <h2 ref={heading} tabIndex={-1}>
        {describeOutcome(game, say.game)} <span>{describePar(game, say.game)}</span>
      </h2>
      {game.everyday && <p>{describeEveryday(game, say.game)}</p>}
      {answersOf(game, say.game).map(([name, ladder]) => (
        <p key={name}>
          <small>{name}</small>
          <span class="plain-ladder">{ladder.map(spell).join(" → ")}</span>
        </p>
      ))}
      <p class="row centred">
        <CopyButton label={say.copyResult} look="primary" text={resultToShare(game, puzzle, say, spell)} />
        {onRestart && (
          <button type="button" onClick={onRestart}>
            {say.playAgain}
          </button>
        )}
        <a href={linkTo("solve", puzzle.request)}>{say.openInSolve}</a>
      </p>
      <small>{say.noSpoilers}</small>
    </section>
  );
}
