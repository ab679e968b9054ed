/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (below: number) => number;

/** A linear congruential generator. Equal seeds give equal runs. */
export function seededRandom(...seeds: number[]): Random {
  let state = seeds.reduce(
    (mixed, seed) => Math.imul(mixed ^ (mixed >>> 15) ^ seed, 0x9e3779b1),
    1,
  );
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
}
