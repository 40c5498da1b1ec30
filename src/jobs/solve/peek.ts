/** The first of some lazy items, and still all of them. Nothing if there are none. */
export function peek<T>(items: Iterable<T>): { first: T; all: Iterable<T> } | undefined {
  const rest = items[Symbol.iterator]();
  const { done, value: first } = rest.next();
  function* all(): Generator<T> {
    yield first;
    yield* { [Symbol.iterator]: () => rest };
  }
  return done ? undefined : { first, all: all() };
}
