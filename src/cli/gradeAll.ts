import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { CLASS_NAMES, ENDINGS, READABILITY_NOTE } from "../grader/assignment";
import type { Grade } from "../grader/Grader";
import { GraderError } from "../grader/GraderError";
import { oneLine } from "../grader/oneLine";
import {
  gradebookCsv,
  mostFailed,
  mostFailedCsv,
  type NamedGrade,
} from "../grader/report/gradebook";
import { gradescopeResults } from "../grader/report/gradescope";
import { earned, nameOf, outOf } from "../grader/report/score";
import { isClutter } from "../grader/submission/submissionFiles";
import { InputError, tryFile } from "./InputError";
import { freePathFor, writeOutput } from "./writeOutput";

const MOST_FAILED_SHOWN = 5;

export async function gradeAll(
  folder: string,
  grade: (submission: string) => Promise<Grade>,
  out: string,
  force: boolean,
): Promise<void> {
  const entries = findSubmissions(folder, out);
  const names = namesFor(entries);
  const grades: NamedGrade[] = [];
  const waiting = entries.entries();
  let done = 0;

  async function work(): Promise<void> {
    for (const [index, entry] of waiting) {
      const name = names[index] ?? entry;
      const { verdicts, notes } = await grade(join(folder, entry)).catch(ungraded);
      grades[index] = { name, verdicts, notes };
      const outcome = verdicts.length > 0 ? outOf(verdicts) : notes.join(" ");
      console.error(oneLine(`[${++done}/${entries.length}] ${name}: ${outcome}`));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));

  const scored = grades.filter(({ verdicts }) => verdicts.length > 0);
  const files = new Map(
    scored.map((result) => [join(out, `${result.name}.json`), gradescopeResults(result)]),
  );
  files.set(join(out, "gradebook.csv"), gradebookCsv(grades));
  files.set(join(out, "most-failed.csv"), mostFailedCsv(scored));
  for (const [path, content] of files) {
    const free = force ? path : freePathFor(path, content);
    if (free !== path) console.error(oneLine(`Kept ${path} as it was. The new one is ${free}`));
    writeOutput(free, content, force);
  }
  if (scored.length > 0) console.log(summary(scored, out));
  if (scored.length < grades.length)
    throw new InputError(
      `${grades.length - scored.length} got no score. The gradebook's notes say why.`,
    );
}

function ungraded(error: unknown): Grade {
  if (!(error instanceof GraderError)) throw error;
  return { verdicts: [], notes: [`Not graded. ${error.message}`] };
}

function findSubmissions(folder: string, out: string): string[] {
  const entries = tryFile("list", folder, () => readdirSync(folder)).sort();
  const classFiles = CLASS_NAMES.flatMap((name) => Object.values(ENDINGS).map((end) => name + end));
  if (classFiles.some((file) => entries.includes(file) || existsSync(join(folder, "src", file)))) {
    throw new InputError(`${folder} is one submission, not a folder of them. Leave out --all.`);
  }
  const submissions = entries.filter((entry) => {
    if (isClutter(entry) || resolve(folder, entry) === resolve(out)) return false;
    const isFolder = statSync(join(folder, entry), { throwIfNoEntry: false })?.isDirectory();
    if (isFolder || /\.zip$/i.test(entry)) return true;
    console.error(`Passed over ${oneLine(entry)}: it is neither a folder nor a zip.`);
    return false;
  });
  if (submissions.length === 0)
    throw new InputError(`${folder} holds no folders or zips to grade.`);
  return submissions;
}

/** Each entry without ".zip", numbered where two would share a result file on any system. */
function namesFor(entries: readonly string[]): string[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const stem = entry.replace(/\.zip$/i, "");
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} #${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function summary(grades: readonly NamedGrade[], out: string): string {
  const mean = grades.reduce((sum, { verdicts }) => sum + earned(verdicts), 0) / grades.length;
  const failures = mostFailed(grades)
    .slice(0, MOST_FAILED_SHOWN)
    .map(({ check, count }) => `  ${count} of ${grades.length}: ${check.number} ${nameOf(check)}`);
  return [
    `Submissions: ${grades.length}. Mean score: ${mean.toFixed(1)}.`,
    ...(failures.length > 0 ? ["Most often failed:", ...failures] : ["No check was failed."]),
    `Wrote gradebook.csv, most-failed.csv and a result for each into ${out}`,
    READABILITY_NOTE,
  ].join("\n");
}
