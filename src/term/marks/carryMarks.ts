import { MARK_COLUMNS } from "../../review/gradebook";
import { type Marks, NO_MARKS, type Row } from "../../review/marks";
import { FIELDS } from "../../review/typed";
import { quoted } from "../../room/problems/quoted";
import { pairRows } from "./pairRows";
import type { SavedRow } from "./readGradebook";

export const GONE = "Not in this download. The row is here to keep its marks.";

/** `rows` with the marks of `saved` over their own. Marks for anybody else get rows at the end. */
export function carryMarks(rows: readonly Row[], saved: readonly SavedRow[]): Row[] {
  const pairs = pairRows(rows, saved);
  const paired = new Set(pairs.values());
  const strays = saved.filter((old) => !paired.has(old) && Object.keys(old.marks).length > 0);
  return [
    ...rows.map((row) => ({ ...row, marks: over(row.marks, pairs.get(row)?.marks) })),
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

/** Without the marks that are still as a run wrote them, which must not undo a later change. */
export function changesIn(
  saved: readonly SavedRow[],
  rowsOfEdition: (edition: number) => readonly SavedRow[],
): SavedRow[] {
  const editions = new Set(saved.flatMap(({ edition }) => edition ?? []));
  const origins = new Map([...editions].map((one) => [one, pairRows(saved, rowsOfEdition(one))]));
  return saved.map((row) => {
    const old = origins.get(row.edition ?? 0)?.get(row)?.marks ?? {};
    const extra = differing(row.marks.extra ?? {}, old.extra ?? {}) as Marks["extra"];
    const marks = differing(row.marks, old);
    return { ...row, marks: marks.extra ? { ...marks, extra } : marks };
  });
}

function differing<T extends object>(now: T, before: T): Partial<T> {
  const isNew = (key: keyof T): boolean => JSON.stringify(now[key]) !== JSON.stringify(before[key]);
  return Object.fromEntries(
    Object.entries(now).filter(([key]) => isNew(key as keyof T)),
  ) as Partial<T>;
}

/** A line for each mark of `rows` that `saved` would change. */
export function replacedBy(saved: readonly SavedRow[], rows: readonly Row[]): string[] {
  return [...pairRows(rows, saved)].flatMap(([{ student, submission, marks }, newer]) =>
    FIELDS.flatMap((field) => {
      const [from, to] = [marks[field], newer.marks[field]].map((mark) => String(mark ?? ""));
      if (!from || !(field in newer.marks) || from === to) return [];
      const change = `from ${quoted(from)} to ${quoted(to ?? "")}`;
      return `${newer.place} changes ${student.name || submission}'s ${MARK_COLUMNS[field]} ${change}.`;
    }),
  );
}
