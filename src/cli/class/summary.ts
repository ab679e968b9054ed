// What the instructor reads at the end of a run.
import { oneLine } from "../../grader/oneLine";
import { mostFailed } from "../../grader/report/mostFailed";
import { earned, nameOf } from "../../grader/report/score";
import type { Gradebook } from "../../review/gradebook";
import { finalMark, type Row } from "../../review/marks";
import type { Upload } from "../../review/upload";
import { GONE } from "../../term/marks/carryMarks";
import type { Outcome } from "../../term/Outcome";
import { pointsOf, type Rubric } from "../../term/rubric/Rubric";

const MOST_FAILED_SHOWN = 5;

export function summary(scored: readonly Outcome[], files: readonly string[], out: string): string {
  const grades = scored.map(({ grade }) => grade);
  const mean = grades.reduce((sum, { verdicts }) => sum + earned(verdicts), 0) / grades.length;
  const failures = mostFailed(grades)
    .slice(0, MOST_FAILED_SHOWN)
    .map(({ check, count }) => `  ${count} of ${grades.length}: ${check.number} ${nameOf(check)}`);
  return [
    `Submissions: ${grades.length}. Mean score: ${mean.toFixed(1)}.`,
    ...(failures.length > 0 ? ["Most often failed:", ...failures] : ["No check was failed."]),
    `Wrote ${files.join(", ")} and a result for each into ${out}`,
  ].join("\n");
}

/** What must be known before the marks go back. */
export function cautions(
  { rows, outOf }: Gradebook,
  rubric: Rubric,
  upload: Upload | null,
): string[] {
  const readability = pointsOf(rubric.readability);
  const maximum = upload?.maximum ?? outOf;
  const scored = rows.filter(({ score }) => score !== null);
  const counted = (words: string, holds: (row: Row) => boolean): string[] => {
    const count = scored.filter(holds).length;
    return count > 0 ? [`${count} of ${scored.length} ${words}`] : [];
  };
  return [
    ...counted(
      `still lack the ${readability} points for readability, which count as 0 until a person gives them.`,
      ({ marks }) => readability > 0 && marks.readability === null,
    ),
    ...counted(
      "came late by a time that is not known, and were counted as one day late.",
      ({ late }) => late?.days === null && late.percentOff > 0,
    ),
    ...counted("have a mark above the maximum.", (row) => (finalMark(row) ?? 0) > outOf),
    ...rows.flatMap(unusedMarksOf),
    ...(maximum === outOf
      ? []
      : [
          `The marks are out of ${outOf}, but the roster's column is out of ${maximum}. They were not scaled: change one of the two before you upload.`,
        ]),
  ];
}

function unusedMarksOf(row: Row): string[] {
  const name = oneLine(row.student.name || row.submission);
  if (row.notes === GONE)
    return [`${name} is not in this download. Their marks are kept in the last rows.`];
  if (row.marks.readability === null || finalMark(row) !== null) return [];
  return [`${name} has readability but no score, so no mark. Only an adjustment gives one.`];
}
