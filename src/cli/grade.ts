import { statSync } from "node:fs";
import { ALL_CHECKS } from "../grader/checks/all";
import { type Grade, Grader, type Kit } from "../grader/Grader";
import { gradescopeResults } from "../grader/report/gradescope";
import { terminalReport } from "../grader/report/terminal";
import { readSubmission, SEVERAL_FOLDERS } from "../grader/submission/readSubmission";
import { gradeAll } from "./gradeAll";
import { tryFile } from "./InputError";
import { readPackageText } from "./packageFiles";
import { writeOutput } from "./writeOutput";

export interface GradeOptions {
  readonly out?: string;
  readonly all?: boolean;
  readonly online?: boolean;
  readonly force?: boolean;
}

const INTERRUPTED = 130;

export async function gradeCommand(path: string, options: GradeOptions): Promise<void> {
  const { out, all, online, force = false } = options;
  tryFile("read", path, () => statSync(path));
  // Dying of the signal would leave the compiler's temporary files behind.
  process.once("SIGINT", () => process.exit(INTERRUPTED));
  const grader = new Grader(JSON.parse(readPackageText("dist", "grader", "kit.json")) as Kit);
  const checks = online ? ALL_CHECKS.filter(({ half }) => half === "online") : ALL_CHECKS;
  const grade = async (one: string): Promise<Grade> =>
    grader.grade(await readSubmission(one), checks);
  try {
    if (all) return await gradeAll(path, grade, out ?? "grades", force);
    const result = await grade(path);
    console.log(terminalReport(result));
    if (result.notes.some((note) => note.startsWith(SEVERAL_FOLDERS)))
      console.error(`This was graded as one submission. If ${path} holds several, add --all.`);
    if (out !== undefined) writeOutput(out, gradescopeResults(result), force);
  } finally {
    await grader.close();
  }
}
