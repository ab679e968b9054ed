import { Grader } from "../../grader/Grader";
import { checksCalled, explainUnknown } from "./chooseChecks";
import { readCourse } from "./course";
import { readClasses, readProject } from "./project";
import { fullReport, reportOn } from "./report";

export const WRONG_USAGE = 2;

/** Reports on the checks that `words` name, or on all, and returns the exit code. */
export async function runChecks(words: readonly string[]): Promise<number> {
  const project = readProject();
  const course = readCourse();
  const unknown = words.find((word) => checksCalled(word, course).length === 0);
  if (unknown !== undefined) {
    console.error(explainUnknown(unknown, course));
    return WRONG_USAGE;
  }

  const grader = new Grader(project.kit);
  try {
    // All are run even if few are shown, because a verdict depends on what else has failed.
    const grade = await grader.grade(await readClasses(project), course.online);
    const chosen =
      words.length === 0 ? course.online : words.flatMap((word) => checksCalled(word, course));
    const verdicts = grade.verdicts.filter(({ check }) => chosen.includes(check));
    console.log(
      words.length === 0 ? fullReport(grade, course.terms) : reportOn({ ...grade, verdicts }),
    );
    return verdicts.every(({ failure }) => failure === null) ? 0 : 1;
  } finally {
    await grader.close();
  }
}
