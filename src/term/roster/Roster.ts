import type { Student } from "../../review/Student";
import type { Upload } from "../../review/upload";

/** A student as the roster has them. Whatever it does not say is "". */
export interface Enrolled {
  /** Their `id` is Canvas's user id or Moodle's participant, and means nothing elsewhere. */
  readonly student: Required<Student>;
  /** What the university knows them by: a student number, a login. */
  readonly campusIds: readonly string[];
  /** Canvas's stand-in for a teacher who views the course as a student. */
  readonly isTestStudent: boolean;
  /** Moodle's, in the teacher's language. */
  readonly group: string;
  readonly status: string;
  readonly modified: string;
}

/** Canvas's gradebook export, or Moodle's grading worksheet. */
export interface Roster {
  readonly path: string;
  readonly enrolled: readonly Enrolled[];
  readonly upload: Upload;
  /** For the instructor: harm that a spreadsheet did, which does not stop the upload. */
  readonly remarks: readonly string[];
}

/** What each system's reader finds. */
export type Listing = Pick<Roster, "enrolled" | "upload">;
