import type { Grade } from "../../grader/Grader";
import { gradescopeResults } from "../../grader/report/gradescope";
import { earned } from "../../grader/report/score";
import { afterPenalty, type Lateness } from "../../review/marks";
import type { Entry } from "../Download";
import { type Rubric, termsOf } from "./Rubric";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Work that is only known to be late counts as one day late. */
export function latenessOf(
  { sent, isCalledLate }: Pick<Entry, "sent" | "isCalledLate">,
  { deadline, latePenalty }: Rubric,
): Lateness | null {
  const { percentPerDay, atMost, graceMinutes } = latePenalty;
  const lateBy = (days: number | null): Lateness => ({
    days,
    percentOff: Math.min(atMost, (days ?? 1) * percentPerDay),
  });
  if (sent === null || deadline === null) return isCalledLate ? lateBy(null) : null;
  const over = sent.getTime() - deadline.at.getTime() - graceMinutes * MINUTE;
  return over > 0 ? lateBy(Math.ceil(over / DAY)) : null;
}

/** Nothing, unless it costs something. */
export function describePenalty(late: Lateness | null): string[] {
  if (late === null || late.percentOff === 0) return [];
  const { days, percentOff } = late;
  const howLate = days === null ? "late" : `${days} day${days === 1 ? "" : "s"} late`;
  return [`It came ${howLate}, which takes ${percentOff}% off the points earned.`];
}

export function resultsUnder(rubric: Rubric, grade: Grade, late: Lateness | null): string {
  const notes = [...describePenalty(late), ...grade.notes];
  const score = afterPenalty(earned(grade.verdicts), late);
  return gradescopeResults({ ...grade, notes }, termsOf(rubric), score);
}
