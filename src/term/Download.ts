import type { SubmittedFile } from "../grader/submission/submissionFiles";
import type { Student } from "../review/Student";

export type System = "Canvas" | "Moodle" | "Gradescope" | "folders";

/** All that one student or group sent. */
export interface Entry {
  /** The gradebook's `submission`. Unique in any letter case, and the same in every run. */
  readonly label: string;
  /** At least one. */
  readonly students: readonly Student[];
  /** When it was sent, if that is known. */
  readonly sent: Date | null;
  /** Whether the system itself calls it late. */
  readonly isCalledLate: boolean;
  /** The name that the system's bulk upload wants for a student's feedback, with forward slashes. */
  feedbackPath(student: Student): string;
  /** Whatever is worth knowing about the files goes into `notes`. */
  files(notes: string[]): Promise<readonly SubmittedFile[]>;
}

/** A class's submissions, as they came. */
export interface Download {
  readonly system: System;
  readonly entries: readonly Entry[];
  /** For the instructor: each thing that was passed over or assumed. */
  readonly remarks: readonly string[];
}
