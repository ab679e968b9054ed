import { availableParallelism } from "node:os";
import { causeOf } from "../../grader/causeOf";
import type { Grade, Grader } from "../../grader/Grader";
import { oneLine } from "../../grader/oneLine";
import { outOf } from "../../grader/report/score";
import { submissionOf } from "../../grader/submission/readSubmission";
import type { Entry } from "../../term/Download";
import { safeName } from "../../term/download/safeName";
import { codeOf, hasScore, type Outcome } from "../../term/Outcome";
import { latenessOf, resultsUnder } from "../../term/rubric/lateness";
import type { Rubric } from "../../term/rubric/Rubric";
import { InputError } from "../InputError";
import { GradeCache } from "./GradeCache";
import type { ResultsFolder } from "./ResultsFolder";

/** Leaves room for a number and an ending within the 255 bytes of a file's name. */
const LONGEST_STEM = 240;
const NOT_IN_NAMES = process.platform === "win32" ? /[\p{Cc}/\\:*?"<>|]/u : /[\0/]/;

/** Grades on every core, and writes each result as it comes. */
export async function gradeEntries(
  entries: readonly Entry[],
  grader: Grader,
  rubric: Rubric,
  folder: ResultsFolder,
  isAfresh: boolean,
): Promise<Outcome[]> {
  const cache = new GradeCache(folder, rubric.checks);
  const outcomes: Outcome[] = [];
  const waiting = [...entries.entries()].reverse();
  let done = 0;

  async function gradeEntry(entry: Entry): Promise<Omit<Outcome, "late"> & { isOld?: boolean }> {
    try {
      const notes: string[] = [];
      const submission = await submissionOf(await entry.files(notes), notes);
      const old = isAfresh ? null : cache.find(entry.label, submission);
      const grade = old ?? withoutDebugging(await grader.grade(submission, rubric.checks));
      if (old === null) cache.keep(entry.label, submission, grade);
      return { entry, grade, code: codeOf(submission), isOld: old !== null };
    } catch (error) {
      if (error instanceof InputError) throw error;
      const grade = { verdicts: [], notes: [oneLine(`Not graded. ${causeOf(error)}`)] };
      return { entry, grade, code: null };
    }
  }

  async function work(): Promise<void> {
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      const [index, entry] = next;
      const { isOld, ...result } = await gradeEntry(entry);
      const outcome = (outcomes[index] = { ...result, late: latenessOf(entry, rubric) });
      const { grade, late } = outcome;
      if (hasScore(outcome))
        folder.write(`${stemFor(entry.label)}.json`, resultsUnder(rubric, grade, late));
      const words = hasScore(outcome) ? outOf(grade.verdicts) : grade.notes.join(" ");
      const progress = `[${++done}/${entries.length}] ${entry.label}: ${words}`;
      console.error(oneLine(progress + (isOld ? ", unchanged" : "")));
    }
  }

  const sayWhatIsKept = (): void =>
    console.error(`${done} of ${entries.length} are in ${folder.path}. Run it again to go on.`);
  process.once("exit", sayWhatIsKept);
  const workers = Array.from({ length: availableParallelism() }, work);
  try {
    await Promise.all(workers);
  } finally {
    waiting.length = 0;
    await Promise.allSettled(workers);
  }
  process.off("exit", sayWhatIsKept);
  return outcomes;
}

/** It can run to megabytes, and no report of a class shows it. */
function withoutDebugging(grade: Grade): Grade {
  return { ...grade, verdicts: grade.verdicts.map((verdict) => ({ ...verdict, debugging: [] })) };
}

/** A label stays as it is wherever this system allows, because programs look for that name. */
function stemFor(label: string): string {
  const isAllowed = !NOT_IN_NAMES.test(label) && Buffer.byteLength(label) <= LONGEST_STEM;
  return isAllowed ? label : safeName(label);
}
