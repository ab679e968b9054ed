import type { Span } from "./Code";
import type { Phrases } from "./phrases";

/** The same code, in each of two solutions. */
export interface Match {
  readonly first: Span;
  readonly second: Span;
}

/** Fewer phrases in a row than this would only speckle the page. */
const SHORTEST_MATCH = 3;

/** How many places of one phrase may start a run, so that repetitive code stays quick. */
const MOST_PLACES = 8;

/** Equal phrases in a row, by the index where they start on each side. */
interface Run {
  readonly first: number;
  readonly second: number;
  readonly length: number;
}

/**
 * The stretches that two solutions share, in the order of the first. Longer ones win, so none
 * overlap on either side. One that holds only weightless phrases is left out.
 */
export function matchesOf(first: Phrases, second: Phrases, weights: Uint16Array): Match[] {
  const [left, right] = [new Side(first), new Side(second)];
  const matches: Match[] = [];
  for (const run of runsOf(first, second).sort((a, b) => b.length - a.length)) {
    const isFree = (step: number): boolean =>
      left.isFree(run.first + step) && right.isFree(run.second + step);
    let start = 0;
    while (start < run.length && !isFree(start)) start++;
    let end = start;
    while (end < run.length && isFree(end)) end++;

    const ids = first.ids.subarray(run.first + start, run.first + end);
    if (ids.length < SHORTEST_MATCH || ids.every((id) => weights[id] === 0)) continue;
    matches.push({
      first: left.take(run.first + start, run.first + end - 1),
      second: right.take(run.second + start, run.second + end - 1),
    });
  }
  return matches.sort((a, b) => a.first.file - b.first.file || a.first.from - b.first.from);
}

function placesOf({ ids }: Phrases): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [at, id] of ids.entries()) {
    const known = places.get(id) ?? [];
    if (known.length < MOST_PLACES) places.set(id, [...known, at]);
  }
  return places;
}

function runsOf(first: Phrases, second: Phrases): Run[] {
  const starts = [...placesOf(first).values()].flat().sort((a, b) => a - b);
  const places = placesOf(second);
  const runs: Run[] = [];
  /** For each offset between the two sides, where on the first its last run ended. */
  const ends = new Map<number, number>();
  for (const at of starts) {
    for (const other of places.get(first.ids[at]!) ?? []) {
      if (at < (ends.get(other - at) ?? 0)) continue;
      const continues = (step: number): boolean =>
        first.ids[at + step] === second.ids[other + step] &&
        first.overlap(at + step - 1, at + step) &&
        second.overlap(other + step - 1, other + step);
      let length = 1;
      while (continues(length)) length++;
      ends.set(other - at, at + length);
      runs.push({ first: at, second: other, length });
    }
  }
  return runs;
}

/** Knows which of a solution's phrases lie, even in part, in a match already. */
class Side {
  private readonly taken: Uint8Array;

  constructor(private readonly phrases: Phrases) {
    this.taken = new Uint8Array(phrases.ids.length);
  }

  isFree(at: number): boolean {
    return this.taken[at] === 0;
  }

  take(first: number, last: number): Span {
    let [from, to] = [first, last];
    while (this.phrases.overlap(from - 1, first)) from--;
    while (this.phrases.overlap(last, to + 1)) to++;
    this.taken.fill(1, from, to + 1);
    return this.phrases.span(first, last);
  }
}
