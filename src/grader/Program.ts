import type { ClassName } from "./assignment";
import type { Event, Job } from "./sandbox/protocol";
import type { Submission } from "./submission/readSubmission";

/** A submission that has been compiled, and can run jobs in a sandbox. */
export interface Program {
  /** Why a class cannot be run. */
  readonly faults: ReadonlyMap<ClassName, string>;
  /** Why classes that each compile among ours do not compile with one another. */
  readonly clash: string | null;
  run(job: Job): Promise<readonly Event[]>;
  /** The first place in the student's own files that a stack trace names. */
  placeIn(stack: string): string | null;
  /** Whether the student's own computer would take `written` for `path`. */
  isSamePath(written: string, path: string): boolean;
  /** What the compiler has to say that costs no points. */
  remarks(): Promise<readonly string[]>;
  close(): void;
}

/** All that is particular to one language. */
export interface Toolchain {
  build(submission: Submission): Promise<Program>;
  close(): Promise<void>;
}
