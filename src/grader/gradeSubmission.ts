import { CLASS_NAMES, type ClassName } from "./assignment";
import type { Case, Check } from "./checks/check";
import { compile, type Compiled } from "./compile";
import { explain, oneLine } from "./explain";
import { readSubmission } from "./readSubmission";
import { moduleNameOf, type Modules, type Observation } from "./sandbox/protocol";
import { Sandbox } from "./sandbox/Sandbox";
import { show } from "./show";
import { typeCheck } from "./typeCheck";

/** The grader's built parts. The students' project has one with no stand-ins. */
export interface Kit {
  readonly child: string;
  readonly harness: string;
  readonly standIns: Modules;
  readonly processing: string;
}

export interface Verdict {
  readonly check: Check;
  /** Null only once every case has passed. */
  readonly failure: readonly string[] | null;
}

export interface Grade {
  readonly verdicts: readonly Verdict[];
  readonly notes: readonly string[];
}

interface FailedCase {
  readonly failed: Case;
  readonly observation: Observation;
}

type RunCases = (check: Check, replaced: readonly ClassName[]) => Promise<FailedCase | null>;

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

    const runCases: RunCases = async (check, replaced) => {
      for (const [caseIndex, failed] of check.cases.entries()) {
        if (Date.now() > deadline)
          return { failed, observation: { kind: "stopped", reason: "time" } };
        const observation = await sandbox.run(setup, { check: check.number, caseIndex, replaced });
        const passed = observation.kind === "result" && observation.shown === show(failed.expected);
        if (!passed) return { failed, observation };
      }
      return null;
    };

    const verdicts: Verdict[] = [];
    for (const check of checks) {
      verdicts.push({ check, failure: await judge(check, verdicts, compiled, runCases) });
    }
    const notes = [
      ...compiled.faults.values(),
      ...submission.notes.slice(0, MOST_NOTES),
      ...(await typeErrors),
    ];
    return { verdicts, notes: notes.map(oneLine) };
  } finally {
    sandbox.close();
  }
}

/**
 * A class is tried among the reference's other six, so that their faults cannot cost it. If that
 * fails it is tried among the student's own, because it may rely on a helper that they added.
 */
async function judge(
  check: Check,
  earlier: readonly Verdict[],
  compiled: Compiled,
  runCases: RunCases,
): Promise<string[] | null> {
  const fault = compiled.faults.get(moduleNameOf(check.of));
  if (fault !== undefined) return [`Not run: ${oneLine(fault)}`];

  const others = CLASS_NAMES.filter((name) => name !== check.of);
  const isOtherAtFault = earlier.some(
    (verdict) => verdict.failure !== null && verdict.check.of !== check.of,
  );
  const mustWorkTogether = check.together === true && !isOtherAtFault;

  let result = await runCases(check, mustWorkTogether ? [] : others);
  if (result !== null && result.observation.kind !== "stopped" && !mustWorkTogether) {
    const unusable = others.filter((name) => compiled.faults.has(moduleNameOf(name)));
    const amongOwn = await runCases(check, unusable);
    // A wrong answer teaches more than the error that a missing helper causes.
    const teachesMore =
      result.observation.kind === "error" && amongOwn?.observation.kind === "result";
    if (amongOwn === null || teachesMore) result = amongOwn;
  }
  if (result === null) return null;
  const { failed, observation } = result;
  const place = observation.kind === "error" ? compiled.placeIn(observation.stack) : null;
  return explain(failed, observation, place === null ? null : oneLine(place));
}
