import type { VNode } from "preact";
import { isOver } from "../../../src/game/game.js";
import { isUnderWay, loadGame } from "./saved-games.js";
import { useSpell } from "./use-spell.js";
import { useToday } from "./use-today.js";

/** For the page that a newcomer lands on. It goes once today's is done. */
export function DailyInvitation(): VNode | null {
  const today = useToday();
  const spell = useSpell();
  const game = loadGame({ request: today, daily: today });
  if (game && isOver(game)) return null;
  return (
    <p class="note invitation">
      <a href="#/play">{isUnderWay(game) ? "Finish" : "Try"} today's daily puzzle</a>: {spell(today.from)} to{" "}
      {spell(today.to)}
    </p>
  );
}
