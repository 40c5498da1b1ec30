/** A seed short enough to copy from a printed page, from a front end's random number in [0, 1). */
export function seedFrom(chance: number): string {
  return String(100_000 + Math.floor(chance * 900_000));
}
