/** The fewest single letters to add, remove or change, where a change costs `changeCost`. */
export function editDistance(a: readonly string[], b: readonly string[], changeCost: number): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (a[i] === b[j] ? 0 : changeCost)));
    }
    row = next;
  }
  return row[b.length]!;
}
