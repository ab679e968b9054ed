import type { BundledPicture } from "./gameBundle";

/** For each line of the built script, the student's "file:line" from each column on. */
export type Places = readonly (readonly (readonly [column: number, place: string])[])[];

/** What the students' project builds for its page, beside the students' own classes. */
export interface StudentBuild {
  readonly errors: readonly string[];
  readonly rooms: readonly (readonly [path: string, text: string])[];
  readonly pictures: readonly BundledPicture[];
  readonly places: Places;
}

export const STUDENT_SCRIPT = "dist/game.js";
export const STUDENT_BUILD_GLOBAL = "studentBuild";
/**
 * A function that runs the students' modules, and returns their EscapeRoom and setOutput. It is given
 * the function to tell of each error that they catch.
 */
export const STUDENT_CODE_GLOBAL = "loadStudentCode";
