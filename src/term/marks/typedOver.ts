import { CLASS_NAMES } from "../../grader/assignment";
import { numberIn } from "../../review/csv";
import { columnsOf, FINAL_COLUMN, MARK_COLUMNS } from "../../review/gradebook";
import { markOf, type Row } from "../../review/marks";
import { pairRows } from "./pairRows";
import type { SavedRow } from "./readGradebook";

const PENALTY = "percent off";
const SCORE_COLUMNS = ["online", "offline", "total", ...CLASS_NAMES, "whole game", PENALTY];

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
  const columns = new Map(columnsOf({ classes: CLASS_NAMES, outOf: 0, edition: 0 }));
  for (const old of saved) {
    const row = now.get(old);
    const expected = (heading: string): unknown =>
      heading === FINAL_COLUMN ? ownSumOf(old) : row && columns.get(heading)?.(row);
    for (const heading of [...SCORE_COLUMNS, FINAL_COLUMN]) {
      const text = old.cells.get(heading)?.trim() ?? "";
      const known = [expected(heading), numberUnder(heading, before.get(old))];
      const isWaived = text === "" && heading === PENALTY && known.every(Boolean);
      if (isWaived || (text !== "" && !known.includes(numberIn(text) ?? text)))
        return `${old.place} has ${text || "nothing"} under "${heading.trim()}", which is not the grader's figure.`;
    }
  }
  return null;
}

function numberUnder(heading: string, row: SavedRow | undefined): number | null {
  return numberIn(row?.cells.get(heading) ?? "");
}

function ownSumOf(row: SavedRow): number {
  const points = (heading: string): number => numberUnder(heading, row) ?? 0;
  const late = { days: null, percentOff: points(PENALTY) };
  return markOf(
    points("total") + points(MARK_COLUMNS.readability),
    late,
    points(MARK_COLUMNS.adjustment),
  );
}
