import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALL_CHECKS } from "../../src/grader/checks/all";
import { gradeSubmission } from "../../src/grader/gradeSubmission";
import { earned, possible } from "../../src/grader/report/score";
import { root, scratch } from "./files";

const core = join(root, "src/core");
export const kit = JSON.parse(readFileSync(join(root, "dist/grader/kit.json"), "utf8"));

/** The reference's files after `edits`, each of them [class, text or pattern, replacement]. */
export function solution(...edits) {
  const files = Object.fromEntries(
    readdirSync(core).map((file) => [file, readFileSync(join(core, file), "utf8")]),
  );
  for (const [name, from, to] of edits) {
    const edited = files[`${name}.ts`].replace(from, to);
    if (edited === files[`${name}.ts`]) throw new Error(`${name}.ts has no ${from}`);
    files[`${name}.ts`] = edited;
  }
  return files;
}

export const inFolder = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [prefix + path, text]));

export async function gradePath(path) {
  const { verdicts, notes } = await gradeSubmission(path, ALL_CHECKS, kit);
  const failed = verdicts.filter(({ failure }) => failure !== null);
  expect(possible(verdicts)).toBe(40);
  return {
    score: earned(verdicts),
    losers: [...new Set(failed.map(({ check }) => check.of))],
    failed: failed.map(({ check }) => check.title),
    lessons: failed.flatMap(({ failure }) => failure).join("\n"),
    notes: notes.join("\n"),
  };
}

export const grade = (files) => gradePath(scratch(files));
