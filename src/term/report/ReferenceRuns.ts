import type { Language } from "../../grader/assignment";
import type { Case } from "../../grader/checks/check";
import type { Grader } from "../../grader/Grader";
import { GraderError } from "../../grader/GraderError";
import type { Program } from "../../grader/Program";
import { type Footage, footageOf } from "../../grader/trial/footage";
import { runCase } from "../../grader/trial/runCase";
import { asSubmission, type Published } from "../published";

export interface ReferenceRun {
  /** How many steps it passed. An instructor's own case may ask what the reference does not do. */
  readonly passed: number;
  readonly footage: Footage;
  isMessage(line: string): boolean;
}

/** Runs each case on the reference at most once. Close it, or a sandbox stays running. */
export class ReferenceRuns {
  private readonly programs: Partial<Record<Language, Promise<Program>>> = {};
  private readonly runs: Map<string, ReferenceRun | null> = new Map();

  constructor(
    private readonly grader: Grader,
    private readonly published: Published,
  ) {}

  /** Null if this computer cannot run it, which must not cost the report. */
  async of(tried: Case): Promise<ReferenceRun | null> {
    const key = JSON.stringify(tried);
    if (!this.runs.has(key)) this.runs.set(key, await this.run(tried).catch(nullIfGraderError));
    return this.runs.get(key) ?? null;
  }

  async close(): Promise<void> {
    await Promise.allSettled(Object.values(this.programs).map(async (one) => (await one).close()));
  }

  private async run(tried: Case): Promise<ReferenceRun> {
    const language = tried.only ?? "typescript";
    const program = await (this.programs[language] ??= this.grader.build(
      asSubmission(this.published.reference, language),
    ));
    const { steps, transcript, mishap } = await runCase(program, tried, []);
    return {
      passed: mishap === null ? steps.length : mishap.kind === "stopped" ? 0 : steps.length - 1,
      footage: footageOf(transcript, Infinity),
      isMessage: (line) => transcript.isMessage(line),
    };
  }
}

function nullIfGraderError(error: unknown): null {
  if (error instanceof GraderError) return null;
  throw error;
}
