import { statSync } from "node:fs";
import { Grader } from "../grader/Grader";
import { terminalReport } from "../grader/report/terminal";
import { readabilityNote } from "../grader/report/terms";
import { readSubmission, SEVERAL_FOLDERS } from "../grader/submission/readSubmission";
import { describePenalty, latenessOf, resultsUnder } from "../term/rubric/lateness";
import { type Rubric, termsOf } from "../term/rubric/Rubric";
import type { ClassOptions } from "./class/gradeClass";
import { InputError, tryFile } from "./InputError";
import { openRubric } from "./openRubric";
import { readKit } from "./packageFiles";
import { writeOutput } from "./writeOutput";

export interface GradeOptions extends ClassOptions {
  readonly all?: boolean;
  readonly online?: boolean;
  readonly sent?: Date;
}

const INTERRUPTED = 130;

export async function gradeCommand(path: string, options: GradeOptions): Promise<void> {
  tryFile("read", path, () => statSync(path));
  // Dying of the signal would leave the compiler's temporary files behind.
  process.once("SIGINT", () => process.exit(INTERRUPTED));
  const whole = await openRubric(options.rubric);
  const checks = whole.checks.filter(({ half }) => half === "online" || !options.online);
  if (checks.length === 0) throw new InputError(`${options.rubric} drops every online check.`);
  const grader = new Grader(readKit());
  try {
    const grade = options.all ? (await import("./class/gradeClass.js")).gradeClass : gradeOne;
    await grade(path, grader, { ...whole, checks }, options);
  } finally {
    await grader.close();
  }
}

async function gradeOne(
  path: string,
  grader: Grader,
  rubric: Rubric,
  { out, sent, force = false }: GradeOptions,
): Promise<void> {
  const grade = await grader.grade(await readSubmission(path), rubric.checks);
  const late = latenessOf({ sent: sent ?? null, isCalledLate: false }, rubric);
  console.log(
    terminalReport(grade, [...describePenalty(late), ...readabilityNote(termsOf(rubric))]),
  );
  if (grade.notes.some((note) => note.startsWith(SEVERAL_FOLDERS)))
    console.error(`This was graded as one submission. If ${path} holds several, add --all.`);
  if (out !== undefined) writeOutput(out, resultsUnder(rubric, grade, late), force);
}
