// What `npm test` prints.
import type { Grade } from "../../grader/Grader";
import type { Verdict } from "../../grader/Judge";
import { debuggingOf, lessonOf, nameOf, outOf } from "../../grader/report/score";
import { describeVerdict, terminalReport } from "../../grader/report/terminal";
import { readabilityNote, type Terms } from "../../grader/report/terms";

const LINES_FOR_ONE_CHECK = 200;

const hasPrinted = ({ debugging = [] }: Verdict): boolean => debugging.length > 0;
const isCause = ({ failure, because }: Verdict): boolean => failure !== null && !because;

export function fullReport({ verdicts, notes }: Grade, terms: Terms): string {
  const printing = verdicts.filter(hasPrinted);
  // A line in update() is printed by nearly every check, so only a class's first shows its output.
  const showsOutput = (verdict: Verdict): boolean =>
    verdict === printing.find(({ check }) => check.of === verdict.check.of);
  const brief = verdicts.map((one) =>
    showsOutput(one) ? foldRepeats(one) : { ...one, debugging: [] },
  );
  const sections = [terminalReport({ verdicts: brief, notes }, readabilityNote(terms), true)];

  const numbers = printing.map(({ check }) => check.number);
  if (numbers.length > 0)
    sections.push(
      `Your code printed output of its own in ${numbers.join(", ")}.\n` +
        `To see more of it, name one check: npm test -- ${numbers[0]}`,
    );
  const first = verdicts.find(isCause);
  if (first !== undefined)
    sections.push(
      `The first to mend is ${first.check.number}, ${nameOf(first.check)}\n${lessonOf(first)}`,
    );
  return sections.join("\n\n");
}

/** The first failure is told in full even if it stems from another, which may not be shown. */
export function reportOn({ verdicts, notes }: Grade): string {
  const first = verdicts.find(({ failure }) => failure !== null);
  const most = verdicts.length === 1 ? LINES_FOR_ONE_CHECK : undefined;
  const checks = verdicts.map((verdict) =>
    describeVerdict(verdict, [
      lessonOf(verdict),
      ...(verdict === first && verdict.because ? (verdict.failure ?? []) : []),
      ...debuggingOf(foldRepeats(verdict), most),
    ]),
  );
  return [checks, notes, [`The checks that you named: ${outOf(verdicts)}`]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function foldRepeats(verdict: Verdict): Verdict {
  const runs: { line: string; times: number }[] = [];
  for (const line of verdict.debugging ?? []) {
    const last = runs.at(-1);
    if (last?.line === line) last.times++;
    else runs.push({ line, times: 1 });
  }
  const debugging = runs.map(({ line, times }) => (times > 1 ? `${line} (${times} times)` : line));
  return { ...verdict, debugging };
}
