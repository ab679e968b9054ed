import { READABILITY_NOTE, STEP_TITLES } from "../assignment";
import type { Grade } from "../gradeSubmission";
import type { Verdict } from "../Judge";
import { earned, inHalf, lessonOf, nameOf, outOf } from "./score";

/** The report for a person, grouped by the assignment's steps. */
export function terminalReport({ verdicts, notes }: Grade): string {
  const sections = Object.entries(STEP_TITLES).map(([step, title]) => {
    const inStep = verdicts.filter(({ check }) => check.step === Number(step));
    return [`Step ${step}. ${title}: ${outOf(inStep)}`, ...inStep.map(describe)];
  });
  if (notes.length > 0) sections.push(["Notes", ...notes.map((note) => `  ${note}`)]);

  const offline = inHalf(verdicts, "offline");
  const totals = [`Online checks: ${outOf(inHalf(verdicts, "online"))}`];
  if (offline.length > 0)
    totals.push(`Offline checks: ${outOf(offline)}`, `Total: ${outOf(verdicts)}`);
  sections.push([...totals, READABILITY_NOTE]);
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}

function describe(verdict: Verdict): string {
  const { check, failure } = verdict;
  const mark = failure === null ? "pass" : "FAIL";
  const points = `${earned([verdict])}/${check.points}, ${check.half}`;
  const heading = `  ${mark} ${check.number.padEnd(4)} ${nameOf(check)} (${points})`;
  return failure === null
    ? heading
    : `${heading}\n${lessonOf(verdict).replace(/^/gm, " ".repeat(12))}`;
}
