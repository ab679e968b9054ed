// The tools of the students' TypeScript project.
import { watch } from "node:fs";
import { pathToFileURL } from "node:url";
import { typeCheck } from "../../grader/typescript/typeCheck";
import { reportFailure } from "../InputError";
import { openInBrowser } from "../openInBrowser";
import { buildStudentPage } from "./buildPage";
import { readClasses, readProject } from "./project";
import { runChecks, WRONG_USAGE } from "./runChecks";
import { runTask } from "./runTask";

async function test(words: readonly string[]): Promise<number> {
  const code = await runChecks(words);
  if (code === WRONG_USAGE) return code;
  const errors = buildStudentPage();
  for (const error of errors) console.error(`The page does not build: ${error}`);
  return errors.length > 0 ? 1 : code;
}

async function build(): Promise<number> {
  const errors = buildStudentPage();
  for (const error of errors) console.error(error);
  if (errors.length > 0) return 1;

  const project = readProject();
  const sources = [...(await readClasses(project)).sources.values()];
  const { hasErrors, lines } = await typeCheck(sources, project.kit.typescript.processing);
  for (const line of lines) console.error(line);
  if (hasErrors)
    console.error("Mend the type errors. Until then index.html plays the code as it is.");
  else console.log("Built. Open or reload index.html.");
  return hasErrors ? 1 : 0;
}

async function start(): Promise<number> {
  let building: Promise<unknown> = build();
  await building;
  let timer: NodeJS.Timeout | undefined;
  for (const folder of ["src", "rooms", "images"]) {
    watch(folder, () => {
      clearTimeout(timer);
      // One at a time, so that the last report is about the last save.
      timer = setTimeout(() => (building = building.then(build).catch(reportFailure)), 100);
    });
  }
  await openInBrowser(pathToFileURL("index.html").href);
  console.log("Building again on every save. Press Ctrl+C to stop.");
  return 0;
}

runTask({ start, build, test });
