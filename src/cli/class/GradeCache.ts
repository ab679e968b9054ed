import { readFileSync } from "node:fs";
import type { Check } from "../../grader/checks/check";
import type { Grade } from "../../grader/Grader";
import type { Verdict } from "../../grader/Judge";
import type { Submission } from "../../grader/submission/readSubmission";
import { readPackageText } from "../packageFiles";
import { digestOf, type ResultsFolder } from "./ResultsFolder";

interface Stored {
  readonly version: 1;
  readonly digest: string;
  readonly notes: readonly string[];
  readonly verdicts: readonly Omit<Verdict, "check">[];
}

/** Each submission's last grade. It holds while the code, the grader and the cases are the same. */
export class GradeCache {
  private readonly graderDigest: string;

  constructor(
    private readonly folder: ResultsFolder,
    private readonly checks: readonly Check[],
  ) {
    const experiments = checks.map(({ number, of, needs, cases }) => [number, of, needs, cases]);
    this.graderDigest = digestOf(
      readFileSync(__filename, "utf8") +
        readPackageText("dist", "grader", "kit.json") +
        JSON.stringify(experiments),
    );
  }

  find(label: string, submission: Submission): Grade | null {
    const stored = parsed(this.folder.recall(fileFor(label)));
    if (stored?.digest !== this.digestOf(submission)) return null;
    const verdicts = this.checks.flatMap((check, index) => {
      const verdict = stored.verdicts[index];
      return verdict ? { ...verdict, check } : [];
    });
    return { verdicts, notes: stored.notes };
  }

  keep(label: string, submission: Submission, { verdicts, notes }: Grade): void {
    const stored: Stored = { version: 1, digest: this.digestOf(submission), notes, verdicts };
    const withoutChecks = (key: string, value: unknown): unknown =>
      key === "check" ? undefined : value;
    this.folder.remember(fileFor(label), JSON.stringify(stored, withoutChecks));
  }

  private digestOf({ language, sources, absences, notes }: Submission): string {
    return digestOf(
      JSON.stringify([this.graderDigest, language, [...sources], [...absences], notes]),
    );
  }
}

function fileFor(label: string): string {
  return `grades/${digestOf(label)}.json`;
}

/** A damaged file only means grading again. */
function parsed(file: Buffer | null): Stored | null {
  try {
    return JSON.parse(String(file)) as Stored | null;
  } catch {
    return null;
  }
}
