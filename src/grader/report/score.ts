import type { Check } from "../checks/check";
import type { Verdict } from "../Judge";
import { oneLine } from "../oneLine";

const LINES_OF_DEBUGGING = 8;

export function earned(verdicts: readonly Verdict[]): number {
  return possible(verdicts.filter(({ failure }) => failure === null));
}

export function possible(verdicts: readonly Verdict[]): number {
  // An instructor's 0.1 and 0.2 must make 0.3.
  return Number(verdicts.reduce((sum, { check }) => sum + check.points, 0).toFixed(2));
}

export function outOf(verdicts: readonly Verdict[]): string {
  return `${earned(verdicts)} of ${possible(verdicts)}`;
}

export function inHalf(verdicts: readonly Verdict[], half: Check["half"]): Verdict[] {
  return verdicts.filter(({ check }) => check.half === half);
}

export function nameOf(check: Check): string {
  return `${check.of}: ${check.title}`;
}

/** The rule, and after it what went wrong, if anything did. */
export function lessonOf({ check, failure, because }: Verdict): string {
  return [`Rule: ${check.sentence}`, ...(because ? [because] : (failure ?? []))].join("\n");
}

export function debuggingOf(
  { debugging = [] }: Verdict,
  most: number = LINES_OF_DEBUGGING,
): string[] {
  const lines = debugging.slice(0, most).map((line) => `Your output: ${oneLine(line)}`);
  const rest = debugging.length - most;
  return rest > 0 ? [...lines, `... and ${rest} more lines.`] : lines;
}
