import type { Phrases } from "./phrases";

/** The weight of a phrase that two solutions at most have. Whole numbers add alike in any order. */
const FULL_WEIGHT = 1000;

/** The share of their phrases that makes two solutions one family. */
const FAMILY_LIKENESS = 0.6;

/** Returns a function that adds up the weights of the phrases that another shares with `one`. */
export function sharedWith(one: Phrases, weights: Uint16Array): (other: Phrases) => number {
  const held = new Uint16Array(weights.length);
  for (const id of one.distinct) held[id] = weights[id]!;
  return ({ distinct }) => {
    let sum = 0;
    for (let at = 0; at < distinct.length; at++) sum += held[distinct[at]!]!;
    return sum;
  };
}

/**
 * How much each phrase says about copying, by its id: less the more solutions have it, and
 * nothing once most do. A family of near copies counts as one solution, or a ring would hide
 * itself by its size.
 */
export function weighPhrases(solutions: readonly Phrases[], phraseCount: number): Uint16Array {
  const families = familiesOf(solutions, phraseCount);
  const holders = new Uint32Array(phraseCount);
  for (const family of families) {
    const held = new Set<number>();
    for (const { distinct } of family) distinct.forEach((id) => held.add(id));
    for (const id of held) holders[id]!++;
  }
  return Uint16Array.from(holders, (count) => {
    if (count <= 2) return FULL_WEIGHT;
    if (count > families.length / 2) return 0;
    return FULL_WEIGHT * (1 - Math.log(count - 1) / Math.log(families.length));
  });
}

/** Each solution joins the first family whose founder it is like, or founds one. */
function familiesOf(solutions: readonly Phrases[], phraseCount: number): Phrases[][] {
  const ones = new Uint16Array(phraseCount).fill(1);
  const families = new Map<Phrases, Phrases[]>();
  for (const solution of solutions) {
    const size = solution.distinct.length;
    if (size === 0) continue;
    const shared = sharedWith(solution, ones);
    const founder = [...families.keys()].find(
      (other) => shared(other) >= FAMILY_LIKENESS * Math.max(size, other.distinct.length),
    );
    if (founder === undefined) families.set(solution, [solution]);
    else families.get(founder)!.push(solution);
  }
  return [...families.values()];
}
