import type { Grade } from "../grader/Grader";
import { oneLine } from "../grader/oneLine";
import { inHalf } from "../grader/report/score";
import { terminalReport } from "../grader/report/terminal";
import { finalMark, type Row } from "../review/marks";
import { describePenalty } from "./rubric/lateness";
import { pointsOf, type Rubric } from "./rubric/Rubric";

/** What a student is sent: the marks first, then each check. */
export function feedbackFor(row: Row, grade: Grade, rubric: Rubric, now: Date): string {
  const { offlineShown, deadline } = rubric;
  const isEarly = offlineShown !== "visible" && deadline !== null && now <= deadline.at;
  const verdicts =
    isEarly || offlineShown === "hidden" ? inHalf(grade.verdicts, "online") : grade.verdicts;
  const sections = [
    `Escape room: feedback for ${oneLine(row.student.name || row.submission)}`,
    isEarly ? "Your mark comes after the deadline." : marksOf(row, rubric).join("\n"),
    row.marks.comment && `From your instructor:\n${row.marks.comment}`,
    terminalReport({ ...grade, verdicts }),
  ];
  // With the mark, a browser that shows the file takes it for UTF-8.
  return `\uFEFF${sections.filter(Boolean).join("\n\n")}\n`;
}

function marksOf(row: Row, { checks, readability }: Rubric): string[] {
  const { score, marks, late } = row;
  const given = marks.readability === null ? "not yet marked, out" : marks.readability;
  const parts = readability
    .filter(({ title }) => Object.hasOwn(marks.criteria, title))
    .map(({ title, points, asks }) => `  ${title}: ${marks.criteria[title]} of ${points}. ${asks}`);
  return [
    `Your mark: ${finalMark(row)} of ${pointsOf([...checks, ...readability])}`,
    `Checks: ${score?.total} of ${pointsOf(checks)}`,
    ...(readability.length > 0 ? [`Readability: ${given} of ${pointsOf(readability)}`] : []),
    ...parts,
    ...describePenalty(late),
    ...(marks.adjustment ? [`Adjusted by your instructor: ${marks.adjustment}`] : []),
  ];
}
