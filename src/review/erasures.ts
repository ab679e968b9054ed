import Papa from "papaparse";
import { MARK_COLUMNS } from "./gradebook";
import type { Field } from "./typed";

/** Takes a mark away. A blank cell never does, since an older copy has blanks too. */
export const ERASED = "-";

export interface Erasure {
  /** Counted from 0, below the headings. */
  readonly row: number;
  readonly field: Field;
}

/** A gradebook that tells the next run to take those marks away. */
export function withErasures(gradebook: string, erasures: readonly Erasure[]): string {
  if (erasures.length === 0) return gradebook;
  const [headings = [], ...rows] = Papa.parse<string[]>(gradebook, { delimiter: "," }).data;
  for (const { row, field } of erasures)
    rows[row]?.splice(headings.indexOf(MARK_COLUMNS[field]), 1, ERASED);
  return `\uFEFF${Papa.unparse([headings, ...rows], { quotes: (cell) => cell !== "" })}`;
}
