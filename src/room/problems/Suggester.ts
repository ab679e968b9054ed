import { fold } from "../names";
import { say, type Saying } from "./problem";

const LONGEST_NAME = 60;

/** Finds near misses, within a budget that keeps a file of 50,000 mistakes quick. */
export class Suggester {
  private budget: number = 200_000;

  nearest(written: string, candidates: Iterable<string>): string | null {
    if (written.length > LONGEST_NAME) return null;
    const wanted = fold(written);
    let best: string | null = null;
    let limit = wanted.length <= 2 ? 0 : wanted.length <= 5 ? 1 : wanted.length <= 12 ? 2 : 3;
    for (const candidate of candidates) {
      if (this.budget-- <= 0) break;
      if (Math.abs(candidate.length - wanted.length) > limit) continue;
      const distance = editDistance(wanted, fold(candidate));
      if (distance <= limit) [best, limit] = [candidate, distance - 1];
    }
    return best;
  }

  guess(written: string, candidates: Iterable<string>): Saying | null {
    const name = this.nearest(written, candidates);
    return name === null ? null : say("guess", { name });
  }
}

/** Counts insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (last[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (last[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        isSwap ? (beforeLast[j - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length] ?? 0;
}
