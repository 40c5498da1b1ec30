const RAREST = 1e12;

/**
 * What a word costs a ladder: 10^7 / √frequency, rounded up. A word a hundred times rarer costs ten
 * times more, so one obscure word outweighs a few everyday ones. A word with no frequency (0) is
 * the rarest. Unlike a logarithm, a square root rounds the same way on every machine.
 */
export function rarityOf(frequency: number): number {
  return Math.min(RAREST, Math.ceil(1e7 / Math.sqrt(frequency)));
}
