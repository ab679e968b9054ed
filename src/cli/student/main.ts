// The tools of the students' project. They run in its folder.
import { readFileSync, watch } from "node:fs";
import { pathToFileURL } from "node:url";
import { ONLINE_CHECKS } from "../../grader/checks/online";
import { Grader, type Kit } from "../../grader/Grader";
import { readSubmission } from "../../grader/submission/readSubmission";
import { lessonOf, nameOf } from "../../grader/report/score";
import { terminalReport } from "../../grader/report/terminal";
import { reportFailure } from "../InputError";
import { openInBrowser } from "../openInBrowser";
import { buildStudentPage } from "./buildPage";

async function test(): Promise<void> {
  const kit = JSON.parse(readFileSync("tools/checks.json", "utf8")) as Kit;
  const grade = await new Grader(kit).grade(readSubmission("src"), ONLINE_CHECKS);
  console.log(terminalReport(grade));
  const first = grade.verdicts.find(({ failure }) => failure !== null);
  if (first !== undefined)
    console.log(
      `\nThe first to fail is ${first.check.number}, ${nameOf(first.check)}\n${lessonOf(first)}`,
    );
  const errors = buildStudentPage();
  for (const error of errors) console.error(`The page does not build: ${error}`);
  if (errors.length > 0 || first !== undefined) process.exitCode = 1;
}

function build(): void {
  const errors = buildStudentPage();
  for (const error of errors) console.error(error);
  if (errors.length === 0) console.log("Built. Open or reload index.html.");
  process.exitCode = errors.length === 0 ? 0 : 1;
}

async function start(): Promise<void> {
  build();
  let timer: NodeJS.Timeout | undefined;
  for (const folder of ["src", "rooms", "images"]) {
    watch(folder, () => {
      clearTimeout(timer);
      timer = setTimeout(() => run(build), 100);
    });
  }
  await openInBrowser(pathToFileURL("index.html").href);
  console.log("Building again on every save. Press Ctrl+C to stop.");
}

function run(task: () => Promise<void> | void): void {
  Promise.resolve().then(task).catch(reportFailure);
}

const command = process.argv[2];
run(command === "test" ? test : command === "start" ? start : build);
