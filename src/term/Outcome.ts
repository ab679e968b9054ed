import type { Code } from "../code/Code";
import { CLASS_NAMES, GAME } from "../grader/assignment";
import type { Grade } from "../grader/Grader";
import type { Verdict } from "../grader/Judge";
import { earned, inHalf, possible } from "../grader/report/score";
import type { Submission } from "../grader/submission/readSubmission";
import { type Lateness, NO_MARKS, type Row, type Score } from "../review/marks";
import type { Student } from "../review/Student";
import type { Entry } from "./Download";

/** What came of one entry. */
export interface Outcome {
  readonly entry: Entry;
  readonly late: Lateness | null;
  /** With no verdicts if the grader could not give a score. Its notes then say why. */
  readonly grade: Grade;
  readonly code: Code | null;
}

export const hasScore = ({ grade }: Outcome): boolean => grade.verdicts.length > 0;

export function codeOf({ language, sources }: Submission): Code {
  return { language, files: [...sources.values()] };
}

export function rowsOf({ entry, late, grade }: Outcome): Row[] {
  return entry.students.map((student) => ({
    submission: entry.label,
    student,
    score: scoreOf(grade),
    late,
    notes: grade.notes.join(" | "),
    marks: NO_MARKS,
  }));
}

export function absentRow(student: Student): Row {
  return {
    submission: "",
    student,
    score: null,
    late: null,
    notes: "Sent nothing.",
    marks: NO_MARKS,
  };
}

function scoreOf({ verdicts }: Grade): Score | null {
  if (verdicts.length === 0) return null;
  const earnedIn = (some: readonly Verdict[]): number | null =>
    some.length > 0 ? earned(some) : null;
  const parts = [...CLASS_NAMES, GAME].flatMap((of) => {
    const points = earnedIn(verdicts.filter(({ check }) => check.of === of));
    return points === null ? [] : [[of, points] as const];
  });
  return {
    online: earnedIn(inHalf(verdicts, "online")),
    offline: earnedIn(inHalf(verdicts, "offline")),
    total: earned(verdicts),
    outOf: possible(verdicts),
    parts: Object.fromEntries(parts),
  };
}
