import { STEP_TITLES } from "../assignment";
import { stepOf } from "../checks/check";
import type { Grade } from "../Grader";
import type { Verdict } from "../Judge";
import { debuggingOf, earned, inHalf, lessonOf, nameOf, outOf, possible } from "./score";

/** The report for a person, grouped by the assignment's steps. `closing` follows the totals. */
export function terminalReport(
  { verdicts, notes }: Grade,
  closing: readonly string[] = [],
  showsDebugging: boolean = false,
): string {
  const steps = [...new Set(verdicts.map(({ check }) => stepOf(check)))];
  steps.sort((a, b) => Number(a) - Number(b));
  const sections = steps.map((step) => {
    const inStep = verdicts.filter(({ check }) => stepOf(check) === step);
    const lines = inStep.map((verdict) =>
      describeVerdict(verdict, [
        ...(verdict.failure === null ? [] : [verdict.because ?? lessonOf(verdict)]),
        ...(showsDebugging ? debuggingOf(verdict) : []),
      ]),
    );
    const title = STEP_TITLES[step] ?? "Your instructor's checks";
    return [`Step ${step}. ${title}: ${outOf(inStep)}`, ...lines];
  });
  if (notes.length > 0) sections.push(["Notes", ...notes.map((note) => `  ${note}`)]);

  const offline = inHalf(verdicts, "offline");
  const waiting = possible(verdicts.filter(({ isUndecided }) => isUndecided));
  const totals = [`Online checks: ${outOf(inHalf(verdicts, "online"))}`];
  if (waiting > 0)
    totals.push(
      `Up to ${waiting} more are undecided. When you submit, our classes stand in for your faulty ones.`,
    );
  if (offline.length > 0)
    totals.push(`Offline checks: ${outOf(offline)}`, `Total: ${outOf(verdicts)}`);
  sections.push([...totals, ...closing]);
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}

/** A check's line, with `details` set in under it. */
export function describeVerdict(verdict: Verdict, details: readonly string[]): string {
  const { check, failure, isUndecided } = verdict;
  const mark = failure === null ? "pass" : isUndecided ? "wait" : "FAIL";
  const points = `${isUndecided ? "?" : earned([verdict])}/${check.points}, ${check.half}`;
  const heading = `  ${mark} ${check.number.padEnd(4)} ${nameOf(check)} (${points})`;
  return [heading, ...details.map((text) => text.replace(/^/gm, " ".repeat(12)))].join("\n");
}
