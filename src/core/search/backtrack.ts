/**
 * Yields every way that can be built a choice at a time, in the order in which `choices` gives them.
 * It keeps its own stack, since a ladder may be longer than the call stack.
 */
export function* backtrack<T>(
  choices: (way: readonly T[]) => T[],
  isWhole: (way: readonly T[]) => boolean,
): Generator<T[]> {
  const way: T[] = [];
  const untried = [choices(way).reverse()];
  while (untried.length > 0) {
    const choice = untried[way.length]!.pop();
    if (choice === undefined) {
      untried.pop();
      way.pop();
      continue;
    }
    way.push(choice);
    if (isWhole(way)) yield way.slice();
    untried.push(choices(way).reverse());
  }
}
