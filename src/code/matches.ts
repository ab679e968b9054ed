import type { Span } from "./Code";
import type { Phrases } from "./phrases";

/** The same code, in each of two solutions. */
export interface Match {
  readonly first: Span;
  readonly second: Span;
}

/** How many places of one phrase are tried, so that repetitive code takes linear time. */
const MOST_PLACES = 8;

/** A run of equal phrases, by the index where it starts on each side. */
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
  const claimFirst = claimer(first);
  const claimSecond = claimer(second);
  const matches: Match[] = [];
  for (const run of runsOf(first, second).sort((a, b) => b.length - a.length)) {
    const isFree = (step: number): boolean =>
      claimFirst.isFree(run.first + step) && claimSecond.isFree(run.second + step);
    let start = 0;
    while (start < run.length && !isFree(start)) start++;
    let end = start;
    while (end < run.length && isFree(end)) end++;
    if (!first.ids.subarray(run.first + start, run.first + end).some((id) => weights[id])) continue;
    matches.push({
      first: claimFirst.take(run.first + start, run.first + end - 1),
      second: claimSecond.take(run.second + start, run.second + end - 1),
    });
  }
  return matches.sort((a, b) => a.first.file - b.first.file || a.first.from - b.first.from);
}

function overlap(phrases: Phrases, earlier: number, later: number): boolean {
  if (earlier < 0 || later >= phrases.ids.length) return false;
  const [a, b] = [phrases.span(earlier, earlier), phrases.span(later, later)];
  return a.file === b.file && b.from < a.to;
}

function runsOf(first: Phrases, second: Phrases): Run[] {
  const placesOf = new Map<number, number[]>();
  for (const [at, id] of second.ids.entries()) {
    const places = placesOf.get(id) ?? [];
    if (places.length < MOST_PLACES) placesOf.set(id, [...places, at]);
  }

  const runs: Run[] = [];
  /** For each distance between the two sides, where on the first its last run ended. */
  const ends = new Map<number, number>();
  for (const [at, id] of first.ids.entries()) {
    for (const other of placesOf.get(id) ?? []) {
      if (at < (ends.get(other - at) ?? 0)) continue;
      const continues = (step: number): boolean =>
        first.ids[at + step] === second.ids[other + step] &&
        overlap(first, at + step - 1, at + step) &&
        overlap(second, other + step - 1, other + step);
      let length = 1;
      while (length < LONGEST_RUN && continues(length)) length++;
      ends.set(other - at, at + length);
      runs.push({ first: at, second: other, length });
    }
  }
  return runs;
}
const LONGEST_RUN = 500;

/** Keeps track of the phrases that lie, even in part, in a match already. */
function claimer(phrases: Phrases): {
  isFree(at: number): boolean;
  take(first: number, last: number): Span;
} {
  const taken = new Uint8Array(phrases.ids.length);
  return {
    isFree: (at) => taken[at] === 0,
    take(first, last) {
      let [from, to] = [first, last];
      while (overlap(phrases, from - 1, first)) from--;
      while (overlap(phrases, last, to + 1)) to++;
      taken.fill(1, from, to + 1);
      return phrases.span(first, last);
    },
  };
}
