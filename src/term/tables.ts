import type { Pair } from "../code/similarity";
import type { Grade } from "../grader/Grader";
import { mostFailed } from "../grader/report/mostFailed";
import { nameOf } from "../grader/report/score";
import { toCsv } from "../review/csv";
import { toHundredths } from "../review/marks";

export function mostFailedCsv(grades: readonly Grade[]): string {
  const rows = mostFailed(grades).map(({ check, count }) => [
    count,
    grades.length,
    `${check.number} ${nameOf(check)}`,
    check.half,
    check.sentence,
  ]);
  return toCsv([["failed", "of", "check", "half", "rule"], ...rows]);
}

export function similarCsv(pairs: readonly Pair[]): string {
  const rows = pairs.map(({ first, second, similarity }) => [
    first,
    second,
    toHundredths(similarity),
  ]);
  return toCsv([["first", "second", "similarity"], ...rows]);
}
