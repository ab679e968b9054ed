import { type Zippable, zipSync } from "fflate";
import { ZIP_DATE } from "../export/zipDate";
import { gradescopeResults } from "../grader/report/gradescope";
import { type Rubric, termsOf } from "../term/rubric/Rubric";
import { openRubric, readText, type RubricOption } from "./openRubric";
import { graderManifest, readPackageFolder, readPackageText } from "./packageFiles";
import { type Content, writeOutput } from "./writeOutput";

export interface GradescopeOptions extends RubricOption {
  readonly out: string;
  readonly force?: boolean;
}

const UNIX = 3;
const EXECUTABLE = 0o100755;
const PLAIN = 0o100644;

export async function gradescopeCommand(options: GradescopeOptions): Promise<void> {
  const { out, force = false } = options;
  const rubric = await openRubric(options.rubric);
  const entries: Zippable = {};
  function add(path: string, content: Content, mode: number): void {
    entries[path] = [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16, mtime: ZIP_DATE }];
  }
  for (const [path, script] of readPackageFolder("assets/gradescope"))
    add(path, script, EXECUTABLE);
  add("package.json", graderManifest("escape-room-autograder", ["esbuild"]), PLAIN);
  add("dist/cli.js", readPackageText("dist", "grader", "standalone.js"), PLAIN);
  for (const path of ["dist/grader/kit.json", "dist/grader/published.json"])
    add(path, readPackageText(path), PLAIN);
  if (options.rubric !== undefined) add("rubric.yml", readText(options.rubric), PLAIN);
  add("unfinished.json", unfinishedResults(rubric), PLAIN);
  writeOutput(out, zipSync(entries), force);
  console.log(`Wrote ${out}. It holds the solution and the offline checks: keep it from students.`);
}

/** What stands as the result until grading has finished. */
function unfinishedResults(rubric: Rubric): string {
  const verdicts = rubric.checks.map((check) => ({ check, failure: ["Not run."] }));
  const notes = [
    "The autograder did not finish. Submit again, and tell your instructor if this stays.",
  ];
  return gradescopeResults({ verdicts, notes }, termsOf(rubric));
}
