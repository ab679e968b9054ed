import type { Check } from "./checks/check";
import { compile } from "./compile";
import { oneLine } from "./explain";
import { Judge, type Run, type Verdict } from "./Judge";
import { readSubmission } from "./readSubmission";
import type { Modules } from "./sandbox/protocol";
import { Sandbox } from "./sandbox/Sandbox";
import { typeCheck } from "./typeCheck";

/** The grader's built parts. The students' project has one with no stand-ins. */
export interface Kit {
  readonly child: string;
  readonly harness: string;
  readonly standIns: Modules;
  readonly processing: string;
}

export interface Grade {
  readonly verdicts: readonly Verdict[];
  readonly notes: readonly string[];
}

/** Well inside the ten minutes after which Gradescope gives no points at all. */
const DEADLINE_MS = 4 * 60_000;
const MOST_NOTES = 20;

export async function gradeSubmission(
  path: string,
  checks: readonly Check[],
  kit: Kit,
): Promise<Grade> {
  const sandbox = new Sandbox(kit.child);
  try {
    const submission = readSubmission(path);
    const typeErrors = typeCheck([...submission.sources.values()], kit.processing);
    const compiled = await compile(submission);
    const setup = { harness: kit.harness, own: compiled.modules, standIns: kit.standIns };
    const deadline = Date.now() + DEADLINE_MS;

    const run: Run = async (check, caseIndex, replaced) =>
      Date.now() > deadline
        ? { kind: "stopped", reason: "time" }
        : sandbox.run(setup, { check: check.number, caseIndex, replaced });
    const judge = new Judge(compiled, run, Object.keys(kit.standIns).length > 0);

    const verdicts: Verdict[] = [];
    for (const check of checks) {
      verdicts.push({ check, failure: await judge.failureOf(check, verdicts) });
    }
    // Until every file compiles, type errors are mostly echoes of that.
    const aboutTypes = await typeErrors;
    const notes = [
      ...submission.notes.slice(0, MOST_NOTES),
      ...compiled.faults.values(),
      ...(compiled.faults.size === 0 ? aboutTypes : []),
    ];
    return { verdicts, notes: notes.map(oneLine) };
  } finally {
    sandbox.close();
  }
}
