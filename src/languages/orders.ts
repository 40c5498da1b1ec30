/** "change one letter or swap two letters". */
export function joinOrders<Move extends string>(
  moves: readonly Move[],
  { orders, or }: { orders: Record<Move, string>; or: string },
): string {
  // An order that has an "or" of its own needs a comma after it.
  const comma = moves.length > 2 || moves.some((move) => orders[move].includes(` ${or} `)) ? "," : "";
  return moves.map((move) => orders[move]).join(`${comma} ${or} `);
}
