import type { Check } from "../checks/check";
import type { Grade } from "../Grader";

export function mostFailed(grades: readonly Grade[]): { check: Check; count: number }[] {
  const counts = new Map<Check, number>();
  for (const { check, failure } of grades.flatMap(({ verdicts }) => verdicts)) {
    counts.set(check, (counts.get(check) ?? 0) + (failure === null ? 0 : 1));
  }
  return [...counts]
    .map(([check, count]) => ({ check, count }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
