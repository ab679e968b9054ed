import { CLASS_NAMES } from "../../grader/assignment";
import { numberIn } from "../../review/csv";
import { columnsOf, FINAL_COLUMN, MARK_COLUMNS } from "../../review/gradebook";
import { afterPenalty, type Marks, NO_MARKS, type Row, sumOf } from "../../review/marks";
import { pairRows } from "./pairRows";
import type { SavedRow } from "./readGradebook";

const GONE = "Not in this download. The row is here to keep its marks.";
const SCORE_COLUMNS = ["online", "offline", "total", ...CLASS_NAMES, "whole game", "percent off"];

/** `rows` with the marks of `saved` over their own. Marks for anybody else get rows at the end. */
export function carryMarks(rows: readonly Row[], saved: readonly SavedRow[]): Row[] {
  const pairs = pairRows(saved, rows);
  const newer = new Map([...pairs].map(([old, row]) => [row, old.marks]));
  const strays = saved.filter((old) => !pairs.has(old) && Object.keys(old.marks).length > 0);
  return [
    ...rows.map((row) => ({ ...row, marks: over(row.marks, newer.get(row)) })),
    ...strays.map(({ submission, student, marks }) => ({
      submission,
      student,
      score: null,
      late: null,
      notes: GONE,
      marks: over(NO_MARKS, marks),
    })),
  ];
}

function over(marks: Marks, newer: Partial<Marks> = {}): Marks {
  return { ...marks, ...newer, extra: { ...marks.extra, ...newer.extra } };
}

/** Without the marks that are still as the `last` run wrote them, which must not undo another file's. */
export function changesIn(saved: readonly SavedRow[], last: readonly SavedRow[]): SavedRow[] {
  const before = pairRows(saved, last);
  return saved.map((row) => {
    const old = before.get(row)?.marks ?? {};
    const extra = differing(row.marks.extra ?? {}, old.extra ?? {}) as Marks["extra"];
    const marks = differing(row.marks, old);
    return { ...row, marks: marks.extra ? { ...marks, extra } : marks };
  });
}

function differing<T extends object>(now: T, before: T): Partial<T> {
  const isNew = (key: keyof T): boolean => JSON.stringify(now[key]) !== JSON.stringify(before[key]);
  return Object.fromEntries(Object.entries(now).filter(([key]) => isNew(key as keyof T))) as Partial<T>;
}

/**
 * The first score that a person has typed over: it is neither what the `last` run wrote nor what
 * `rows` now hold. Such a mark has no place in the new gradebook, so their file must stay.
 */
export function firstTypedOver(
  saved: readonly SavedRow[],
  last: readonly SavedRow[],
  rows: readonly Row[],
): string | null {
  const [before, now] = [pairRows(saved, last), pairRows(saved, rows)];
  const columns = new Map(columnsOf({ classes: CLASS_NAMES, outOf: 0 }));
  for (const old of saved) {
    const row = now.get(old);
    const expected = (heading: string): unknown =>
      heading === FINAL_COLUMN ? ownSumOf(old) : row && columns.get(heading)?.(row);
    for (const heading of [...SCORE_COLUMNS, FINAL_COLUMN]) {
      const text = old.cells.get(heading)?.trim() ?? "";
      const known = [expected(heading), numberUnder(heading, before.get(old))];
      if (text !== "" && !known.includes(numberIn(text) ?? text))
        return `${old.place} has ${text} under "${heading.trim()}", which is not the grader's score.`;
    }
  }
  return null;
}

function numberUnder(heading: string, row: SavedRow | undefined): number | null {
  return numberIn(row?.cells.get(heading) ?? "");
}

function ownSumOf(row: SavedRow): number {
  const points = (heading: string): number => numberUnder(heading, row) ?? 0;
  const late = { days: null, percentOff: points("percent off") };
  const earned = afterPenalty(points("total") + points(MARK_COLUMNS.readability), late);
  return Math.max(0, sumOf([earned, points(MARK_COLUMNS.adjustment)]));
}
