import { readFileSync } from "node:fs";
import type { Check } from "../../grader/checks/check";
import type { Terms } from "../../grader/report/terms";
import { tryFile } from "../InputError";

export const COURSE_FILE = "tools/checks.json";

/** What the students' project holds of the rubric. */
export interface Course {
  readonly online: readonly Check[];
  /** The offline checks' numbers, and nothing else about them. */
  readonly offline: readonly string[];
  readonly terms: Terms;
}

export function readCourse(): Course {
  return tryFile(
    "read",
    COURSE_FILE,
    () => JSON.parse(readFileSync(COURSE_FILE, "utf8")) as Course,
  );
}
