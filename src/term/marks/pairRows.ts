import type { Row } from "../../review/marks";

type Who = Pick<Row, "submission" | "student">;

/** A spreadsheet drops leading zeros, and systems differ in how they store accents. */
const plain = (text: string): string =>
  text.trim().normalize().toLowerCase().replace(/^0+(?=\d+$)/, "");

/** The surest first. An id outlasts a submission, which Gradescope renumbers when it is sent again. */
const KEYS: readonly ((who: Who) => string)[] = [
  ({ submission, student }) => JSON.stringify([submission, student.id, student.name, student.email]),
  ({ student }) => plain(student.id),
  ({ student }) => plain(student.email),
  ({ submission, student }) => submission && student.name && `${plain(submission)}/${plain(student.name)}`,
  ({ submission }) => plain(submission),
];

/** For each of `saved`, the one of `rows` that is the same student's, if there is no doubt of it. */
export function pairRows<Saved extends Who, Now extends Who>(
  saved: readonly Saved[],
  rows: readonly Now[],
): Map<Saved, Now> {
  const pairs = new Map<Saved, Now>();
  const taken = new Set<Now>();
  for (const keyOf of KEYS) {
    const free = alone(rows.filter((row) => !taken.has(row)), keyOf);
    for (const [key, old] of alone(saved.filter((row) => !pairs.has(row)), keyOf)) {
      const row = free.get(key);
      if (row === undefined) continue;
      pairs.set(old, row);
      taken.add(row);
    }
  }
  return pairs;
}

/** Those whose key no other has. */
function alone<T extends Who>(rows: readonly T[], keyOf: (who: Who) => string): Map<string, T> {
  const shared = new Set([""]);
  const byKey = new Map<string, T>();
  for (const row of rows) {
    const key = keyOf(row);
    if (byKey.has(key)) shared.add(key);
    byKey.set(key, row);
  }
  for (const key of shared) byKey.delete(key);
  return byKey;
}
