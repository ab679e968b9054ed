import { type Places, STUDENT_SCRIPT } from "../../export/studentBuild";

/** Browsers word a stack differently, but all of them write a call's "address:line:column". */
const CALL = new RegExp(`/${STUDENT_SCRIPT}:(\\d+):(\\d+)`, "g");
const MOST_PLACES = 5;

/** The error, where in the student's files it was thrown, and the calls that led there. */
export function explainError(error: unknown, places: Places): string[] {
  const stack = (error as Partial<Error> | null | undefined)?.stack ?? "";
  const calls = [...stack.matchAll(CALL)].flatMap(([, line, column]) => {
    const starts = places[Number(line) - 1] ?? [];
    return (starts.findLast(([start]) => start < Number(column)) ?? starts[0])?.[1] ?? [];
  });
  const lines = [...new Set(calls)]
    .slice(0, MOST_PLACES)
    .map((place, index) => `${index === 0 ? "at" : "called from"} ${place}`);
  return [String(error), ...lines];
}
