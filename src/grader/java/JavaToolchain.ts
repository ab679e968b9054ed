import { GraderError } from "../GraderError";
import type { Program, Toolchain } from "../Program";

export interface JavaKit {
  /** The grader's own Java sources, by path. */
  readonly tools: Readonly<Record<string, string>>;
  /** The source of each class that can stand in for a student's, by class name. */
  readonly standIns: Readonly<Record<string, string>>;
}

export class JavaToolchain implements Toolchain {
  constructor(readonly kit: JavaKit) {}

  async build(): Promise<Program> {
    throw new GraderError("Java cannot be graded yet.");
  }

  async close(): Promise<void> {}
}
