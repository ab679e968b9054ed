import type { Language } from "./assignment";
import type { Check } from "./checks/check";
import type { JavaKit } from "./java/CompileServer";
import { Judge, type Verdict } from "./Judge";
import { oneLine } from "./oneLine";
import type { Program, Toolchain } from "./Program";
import { requireNode } from "./sandbox/requireNode";
import type { Submission } from "./submission/readSubmission";
import type { TypeScriptKit } from "./typescript/TypeScriptToolchain";
import { leaveUndecided } from "./undecided";

/** The grader's built parts. */
export interface Kit {
  /** False in the students' project, whose stand-ins are at most the skeletons. */
  readonly hasReference: boolean;
  readonly typescript: TypeScriptKit;
  readonly java: JavaKit;
}

export interface Grade {
  readonly verdicts: readonly Verdict[];
  readonly notes: readonly string[];
}

const MOST_NOTES = 20;

/** Grades submissions, several at a time if asked. Close it, or a Java compiler stays running. */
export class Grader {
  private readonly toolchains: Partial<Record<Language, Promise<Toolchain>>> = {};

  constructor(private readonly kit: Kit) {}

  /** Throws a GraderError, and gives no score, if the trouble is not the submission's. */
  async grade(submission: Submission, checks: readonly Check[]): Promise<Grade> {
    const { hasReference } = this.kit;
    const program = await this.build(submission);
    try {
      const judge = new Judge(program, submission.language, hasReference);
      for (const check of checks) await judge.decide(check);
      const notes = [
        ...submission.notes.slice(0, MOST_NOTES),
        ...program.faults.values(),
        ...(await program.remarks()),
      ];
      const verdicts = hasReference
        ? judge.verdicts
        : leaveUndecided(judge.verdicts, program.faults);
      return { verdicts, notes: [...new Set(notes)].map(oneLine) };
    } finally {
      program.close();
    }
  }

  async build(submission: Submission): Promise<Program> {
    const { language } = submission;
    return (await (this.toolchains[language] ??= this.load(language))).build(submission);
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      Object.values(this.toolchains).map(async (one) => (await one).close()),
    );
  }

  /** Only when it is needed: a Java project does not install TypeScript's tools. */
  private async load(language: Language): Promise<Toolchain> {
    requireNode();
    if (language === "java")
      return new (await import("./java/JavaToolchain.js")).JavaToolchain(this.kit.java);
    const { TypeScriptToolchain } = await import("./typescript/TypeScriptToolchain.js");
    return new TypeScriptToolchain(this.kit.typescript);
  }
}
