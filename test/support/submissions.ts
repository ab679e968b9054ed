import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME } from "../../src/grader/assignment";
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { Grader } from "../../src/grader/Grader";
import { earned, lessonOf, possible } from "../../src/grader/report/score";
import { readSubmission } from "../../src/grader/submission/readSubmission";
import { root, scratch } from "./files";

export const kit = JSON.parse(readFileSync(join(root, "dist/grader/kit.json"), "utf8"));
export const grader = new Grader(kit);
afterAll(() => grader.close());

function edited(folder, ending, edits) {
  const files = Object.fromEntries(
    readdirSync(join(root, folder)).map((file) => [
      file,
      readFileSync(join(root, folder, file), "utf8"),
    ]),
  );
  for (const [name, from, to] of edits) {
    const file = name + ending;
    const text = files[file].replace(from, to);
    if (text === files[file]) throw new Error(`${file} has no ${from}`);
    files[file] = text;
  }
  return files;
}

/** The reference's files after `edits`, each of them [class, text or pattern, replacement]. */
export const solution = (...edits) => edited("src/core", ".ts", edits);
export const javaSolution = (...edits) => edited("src/java/reference", ".java", edits);

export const inFolder = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [prefix + path, text]));

export async function gradePath(path) {
  const { verdicts, notes } = await grader.grade(await readSubmission(path), ALL_CHECKS);
  const failed = verdicts.filter(({ failure }) => failure !== null);
  expect(possible(verdicts)).toBe(40);
  return {
    score: earned(verdicts),
    /** The classes that lost points, apart from the whole game. */
    losers: [...new Set(failed.map(({ check }) => check.of))].filter((of) => of !== GAME),
    failed: failed.map(({ check }) => check.number),
    /** The failed checks that are reported in full, and not put down to another. */
    causes: failed.filter(({ because }) => !because).map(({ check }) => check.number),
    lessons: failed.map(lessonOf).join("\n"),
    notes: notes.join("\n"),
  };
}

export const grade = (files) => gradePath(scratch(files));
