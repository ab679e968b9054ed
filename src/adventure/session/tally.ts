// What a pupil has spent on a game, and what came of it. Saves and an LMS both keep this.
import { type Fields, isCount, isListOf } from "./fields";

export interface Costs {
  readonly milliseconds: number;
  readonly hints: number;
  readonly wrong: number;
  /** Absences that were too long to count as playing. */
  readonly breaks: number;
}

export interface Result {
  /** False if time ran out. */
  readonly isWon: boolean;
  readonly ending: string;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly costs: Costs;
  readonly solved: number;
  readonly questions: number;
}

export interface Attempt {
  readonly number: number;
  /** What had been spent when it began. All that is spent after that counts against it. */
  readonly from: Costs;
  readonly result: Result | null;
}

export interface Tally {
  /** On all attempts together. It never goes down. */
  readonly spent: Costs;
  /** When that was so, in milliseconds since 1970. */
  readonly time: number;
  readonly attemptsBegun: number;
  readonly attempt: Attempt;
  /** Those that undoing a restart leads back to, the earliest first. */
  readonly earlier: readonly Attempt[];
  readonly pupil: string;
}

function areCosts(value: unknown): boolean {
  const costs = value as Fields;
  return [costs?.milliseconds, costs?.hints, costs?.wrong, costs?.breaks].every(isCount);
}

function isResult(value: unknown): boolean {
  const result = value as Fields;
  return (
    typeof result?.isWon === "boolean" &&
    typeof result.ending === "string" &&
    [result.time, result.solved, result.questions].every(isCount) &&
    areCosts(result.costs)
  );
}

function isAttempt(value: unknown): boolean {
  const attempt = value as Fields;
  const hasResult = attempt?.result === null || isResult(attempt?.result);
  return isCount(attempt?.number) && areCosts(attempt?.from) && hasResult;
}

export function isTally(value: unknown): value is Tally {
  const tally = value as Fields;
  return (
    typeof tally?.pupil === "string" &&
    [tally.time, tally.attemptsBegun].every(isCount) &&
    areCosts(tally.spent) &&
    isAttempt(tally.attempt) &&
    isListOf(isAttempt)(tally.earlier)
  );
}
