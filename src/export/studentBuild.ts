import type { BundledPicture } from "./gameBundle";

/** What the students' project builds for its page, beside the students' own classes. */
export interface StudentBuild {
  readonly errors: readonly string[];
  readonly rooms: readonly (readonly [path: string, text: string])[];
  readonly pictures: readonly BundledPicture[];
}

export const STUDENT_BUILD_GLOBAL = "studentBuild";
/** A function that runs the students' modules, and returns their EscapeRoom and setOutput. */
export const STUDENT_CODE_GLOBAL = "loadStudentCode";
