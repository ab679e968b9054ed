import { type Check, stepOf } from "../../grader/checks/check";
import { nameOf } from "../../grader/report/score";
import type { Course } from "./course";

/** The online checks that a number, a step or a class means. A class may be given by its file. */
export function checksCalled(word: string, { online }: Course): Check[] {
  const wanted = word.replace(/^.*[\\/]|\.(ts|java)$/g, "").toLowerCase();
  return online.filter((check) =>
    [check.number, stepOf(check), check.of.toLowerCase()].includes(wanted),
  );
}

export function explainUnknown(word: string, { online, offline }: Course): string {
  if (offline.includes(word))
    return `${word} is an offline check. It runs only when you submit, and is not in this project.`;
  return [
    `There is no check, step or class "${word}". The online checks are:`,
    ...online.map((check) => `  ${check.number.padEnd(4)} ${nameOf(check)}`),
    "Name one as in npm test -- 5.2, npm test -- 5 or npm test -- DraggableThing.",
  ].join("\n");
}
