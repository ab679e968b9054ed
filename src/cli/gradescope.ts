import { type Zippable, zipSync } from "fflate";
import { ALL_CHECKS } from "../grader/checks/all";
import { gradescopeResults } from "../grader/report/gradescope";
import { graderManifest, readPackageFolder, readPackageText } from "./packageFiles";
import { type Content, writeOutput } from "./writeOutput";

export interface GradescopeOptions {
  readonly out: string;
  readonly force?: boolean;
}

const UNIX = 3;
const EXECUTABLE = 0o100755;
const PLAIN = 0o100644;
/** A fixed date, so that the same version always gives the same zip. */
const MODIFIED = new Date(2000, 0, 1);

export function gradescopeCommand({ out, force = false }: GradescopeOptions): void {
  const entries: Zippable = {};
  function add(path: string, content: Content, mode: number): void {
    entries[path] = [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16, mtime: MODIFIED }];
  }
  for (const [path, script] of readPackageFolder("assets/gradescope"))
    add(path, script, EXECUTABLE);
  add("package.json", graderManifest("escape-room-autograder", ["esbuild"]), PLAIN);
  add("dist/cli.js", readPackageText("dist", "grader", "standalone.js"), PLAIN);
  add("dist/grader/kit.json", readPackageText("dist", "grader", "kit.json"), PLAIN);
  add("unfinished.json", unfinishedResults(), PLAIN);
  writeOutput(out, zipSync(entries), force);
  console.log(`Wrote ${out}. It holds the solution and the offline checks: keep it from students.`);
}

/** What stands as the result until grading has finished. */
function unfinishedResults(): string {
  const verdicts = ALL_CHECKS.map((check) => ({ check, failure: ["Not run."] }));
  const notes = [
    "The autograder did not finish. Submit again, and tell your instructor if this stays.",
  ];
  return gradescopeResults({ verdicts, notes });
}
