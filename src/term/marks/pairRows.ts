import type { Row } from "../../review/marks";
import { groupBy } from "../groupBy";
import { plainId } from "../plainId";

type Who = Pick<Row, "submission" | "student">;

/** A spreadsheet saves a letter that its encoding lacks as "?". */
const roughly = (text: string): string => plainId(text).replace(/[^ -~]+|\?+/g, "?");
const both = (a: string, b: string): string => a && b && JSON.stringify([a, b]);

/**
 * The surest first. An id needs a second witness, since a Moodle group's may be some student's too.
 * An email or an id outlasts a submission, which Gradescope renumbers when it is sent again.
 */
const KEYS: readonly ((who: Who) => string)[] = [
  ({ submission, student: { id, name, email } }) => JSON.stringify([submission, id, name, email]),
  ({ student }) => plainId(student.email),
  ({ student, submission }) => both(plainId(student.id), roughly(submission)),
  ({ student }) => both(plainId(student.id), roughly(student.name)),
  ({ student, submission }) => both(plainId(submission), plainId(student.name)),
];

/** For each of `rows`, the one of `saved` that is the same student's, if there is no doubt of it. */
export function pairRows<Now extends Who, Saved extends Who>(
  rows: readonly Now[],
  saved: readonly Saved[],
): Map<Now, Saved> {
  const pairs = new Map<Now, Saved>();
  const free = new Set(saved);
  for (const keyOf of KEYS) {
    const olds = byKey(free, keyOf);
    const unpaired = rows.filter((row) => !pairs.has(row));
    for (const [key, [row, rival]] of byKey(unpaired, keyOf)) {
      const [old, other] = olds.get(key) ?? [];
      if (old === undefined || other !== undefined || rival !== undefined) continue;
      pairs.set(row, old);
      free.delete(old);
    }
  }
  // A submission's only row stands for whoever turns out to have sent it, such as a group's members.
  const submissions = byKey(saved, ({ submission }) => plainId(submission));
  for (const row of rows.filter((one) => !pairs.has(one))) {
    const [old, other] = submissions.get(plainId(row.submission)) ?? [];
    if (old !== undefined && other === undefined && free.has(old)) pairs.set(row, old);
  }
  return pairs;
}

function byKey<T extends Who>(
  rows: Iterable<T>,
  keyOf: (who: Who) => string,
): Map<string, [T, ...T[]]> {
  return groupBy(rows, (row) => keyOf(row) || undefined);
}
