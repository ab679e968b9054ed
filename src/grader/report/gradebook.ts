import { CLASS_NAMES, GAME } from "../assignment";
import type { Check } from "../checks/check";
import type { Grade } from "../Grader";
import type { Verdict } from "../Judge";
import { earned, inHalf, nameOf, possible } from "./score";

export interface NamedGrade extends Grade {
  readonly name: string;
}

export function gradebookCsv(grades: readonly NamedGrade[]): string {
  const rows = grades.map(({ name, verdicts, notes }) => {
    const points = (some: readonly Verdict[]): number | "" => (some.length > 0 ? earned(some) : "");
    const pointsOf = (of: Check["of"]): number | "" =>
      points(verdicts.filter(({ check }) => check.of === of));
    return [
      name,
      points(inHalf(verdicts, "online")),
      points(inHalf(verdicts, "offline")),
      points(verdicts),
      possible(verdicts) || "",
      "",
      ...CLASS_NAMES.map(pointsOf),
      notes.join(" | ").slice(0, 1000),
      pointsOf(GAME),
    ];
  });
  const totals = ["online", "offline", "total", "out of", "readability (by a person)"];
  return toCsv([["submission", ...totals, ...CLASS_NAMES, "notes", "whole game"], ...rows]);
}

export function mostFailed(grades: readonly Grade[]): { check: Check; count: number }[] {
  const counts = new Map<Check, number>();
  for (const { check, failure } of grades.flatMap(({ verdicts }) => verdicts)) {
    counts.set(check, (counts.get(check) ?? 0) + (failure === null ? 0 : 1));
  }
  return [...counts]
    .map(([check, count]) => ({ check, count }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export function mostFailedCsv(grades: readonly Grade[]): string {
  const rows = mostFailed(grades).map(({ check, count }) => [
    count,
    grades.length,
    `${check.number} ${nameOf(check)}`,
    check.half,
    check.sentence,
  ]);
  return toCsv([["failed", "of", "check", "half", "rule"], ...rows]);
}

/** The byte-order mark makes Excel read it as UTF-8. */
function toCsv(rows: readonly (string | number)[][]): string {
  return `\uFEFF${rows.map((row) => `${row.map(toCell).join(",")}\r\n`).join("")}`;
}

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. One also goes after a
 * semicolon, which many locales take for the end of a cell.
 */
function toCell(value: string | number): string {
  if (typeof value === "number" || value === "") return String(value);
  const inert = value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}
