// What each of a player's actions does to the game, and to what is said beside it.

import { type End, isOver, playAgain } from "../../../src/game/game.js";
import { type Game, giveUp, undo } from "../../../src/game.js";
import type { PlayersHint, Refused } from "../../../src/jobs/play/play.js";
import type { LanguageCode } from "../../../src/languages/codes.js";
import { ask } from "../worker/client.js";

export interface Table {
  game: Game;
  /** The hint for this position, if one was taken. */
  hint?: PlayersHint;
  refusal?: Refused;
}

export type Action =
  | { kind: "word"; word: string }
  /** With no end, it follows a hint to undo, or else takes the newest word. */
  | { kind: "undo"; end?: End }
  /** `begin` has the game saved as it is, which settles whether a daily counts. */
  | { kind: "hint" | "give-up" | "restart" | "begin" | "look" };

export async function tableAfter(table: Table, action: Action, code: LanguageCode): Promise<Table> {
  const { game, hint } = table;
  const toUndo = hint && "undo" in hint ? hint.undo : undefined;
  switch (action.kind) {
    case "word": {
      if (isOver(game)) return table;
      const turn = await ask("tryWord", [code, game, action.word]);
      return turn.ok ? { game: turn.game } : { game, hint, refusal: turn.refusal };
    }
    case "undo": {
      const undone = undo(game, action.end ?? toUndo);
      if (undone === game) return table;
      // The way back may be several words long, and saying so is free.
      const next = toUndo && (await ask("askHint", [code, undone])).hint;
      return { game: undone, hint: next && "undo" in next ? next : undefined };
    }
    case "hint":
      return ask("askHint", [code, game]);
    case "give-up":
      return { game: giveUp(game) };
    case "restart":
      return { game: playAgain(game) };
    default:
      return hint || game.hintLevel === 0 ? table : { game, hint: await ask("currentHint", [code, game]) };
  }
}

/** Another tab may have played on, and then what was said here no longer holds. */
export function inStepWith(table: Table, saved: Game | undefined): Table {
  const position = ({ rungs, hints, hintLevel, gaveUp, earlier }: Game): string =>
    JSON.stringify([rungs, hints, hintLevel, gaveUp, earlier]);
  return !saved || position(saved) === position(table.game) ? table : { game: saved };
}
