import type { Move } from "../core/words/moves.js";
import type { MoveSentences } from "./sentences.js";

/** "change one letter or swap two letters". */
export function joinOrders(moves: readonly Move[], { orders, or }: MoveSentences): string {
  const comma = moves.length > 2 || moves.includes("add-remove") ? "," : "";
  return moves.map((move) => orders[move]).join(`${comma} ${or} `);
}
