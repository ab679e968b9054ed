import Papa from "papaparse";
import { CLASS_NAMES } from "../../grader/assignment";
import { GraderError } from "../../grader/GraderError";
import { oneLine } from "../../grader/oneLine";
import { delimiterOf, numberIn, withoutGuards } from "../../review/csv";
import {
  columnsOf,
  criteriaIn,
  EDITION_COLUMN,
  ERASED,
  FINAL_COLUMN,
  MARK_COLUMNS,
} from "../../review/gradebook";
import { type Marks, sumOf } from "../../review/marks";
import type { Student } from "../../review/Student";
import { type Limits, rangeOf } from "../../review/typed";

/** A row of a gradebook that has been in a person's hands. */
export interface SavedRow {
  /** The file, and the row as a spreadsheet counts it. */
  readonly place: string;
  readonly submission: string;
  readonly student: Student;
  /** Null in a row that a person has added, or in an older gradebook. */
  readonly edition: number | null;
  /** Only those that are filled in. */
  readonly marks: Partial<Marks>;
  /** By heading. The last total is under FINAL_COLUMN, whatever it is out of. */
  readonly cells: ReadonlyMap<string, string>;
}

const keyOf = (heading: string): string =>
  heading.trim().replace(new RegExp(`(?<=^${FINAL_COLUMN})[\\d.]+$`), "");
const OUR_COLUMNS = new Set(
  columnsOf({ classes: CLASS_NAMES, outOf: 0, edition: 0 }).map(([heading]) => keyOf(heading)),
);

/** Null if the text is not a gradebook of ours. A mark that cannot be read is an error. */
export function readGradebook(
  path: string,
  text: string,
  limits: Limits | null,
): SavedRow[] | null {
  const table = text.replace(/^sep=.\r?\n/, "").trimEnd();
  const { data, errors } = Papa.parse<string[]>(table, { delimiter: delimiterOf(table) });
  const [headings = [], ...rows] = data.map((row) => row.map(withoutGuards));
  const keys = headings.map(keyOf);
  if (!keys.includes("submission") || !keys.includes(MARK_COLUMNS.readability)) return null;
  const broken = errors.find(({ type }) => type === "Quotes");
  if (broken !== undefined)
    throw new GraderError(`${path}:${(broken.row ?? 0) + 1}: a quotation mark is out of place.`);

  return rows.flatMap((row, index) => {
    if (row.every((cell) => cell.trim() === "")) return [];
    const place = `${path}:${index + 2}`;
    const cells = new Map(row.map((cell, column) => [nameOfColumn(keys, column), cell]));
    const cell = (heading: string): string => cells.get(heading)?.trim() ?? "";
    const student = { name: cell("name"), id: cell("id"), email: cell("email") };
    const marks = marksIn(
      cells,
      limits,
      (message) => new GraderError(oneLine(`${place}: ${message}`)),
    );
    return {
      place,
      submission: cell("submission"),
      student,
      edition: numberIn(cell(EDITION_COLUMN)),
      marks,
      cells,
    };
  });
}

/** A column with no heading, or with another's, must not be lost. */
function nameOfColumn(keys: readonly string[], column: number): string {
  const key = keys[column] ?? "";
  return key !== "" && keys.indexOf(key) === column ? key : `${key || "column"} ${column + 1}`;
}

function marksIn(
  cells: SavedRow["cells"],
  limits: Limits | null,
  fault: (message: string) => Error,
): Partial<Marks> {
  const filled = [...cells].filter(([, cell]) => cell.trim() !== "");
  const texts = new Map(filled.map(([key, cell]) => [key, cell.trim() === ERASED ? "" : cell]));
  function numberUnder(field: "readability" | "adjustment"): number | null | undefined {
    const text = texts.get(MARK_COLUMNS[field]);
    if (!text) return text === "" ? null : undefined;
    const points = numberIn(text);
    const [least, most] = limits ? rangeOf(field, limits) : [-Infinity, Infinity];
    if (points !== null && points >= least && points <= most) return points;
    throw fault(
      `"${text}" under "${MARK_COLUMNS[field]}" must be a number from ${least} to ${most}. Mend it, and run this again.`,
    );
  }
  const [readability, adjustment] = [numberUnder("readability"), numberUnder("adjustment")];
  const comment = texts.get(MARK_COLUMNS.comment);
  const criteria = criteriaIn(texts.get(MARK_COLUMNS.criteria) ?? "");
  const extra = Object.fromEntries([...texts].filter(([key]) => !OUR_COLUMNS.has(key)));
  return {
    ...(readability === undefined ? {} : { readability, criteria: partsOf(readability, criteria) }),
    ...(adjustment === undefined ? {} : { adjustment }),
    ...(comment === undefined ? {} : { comment }),
    ...(Object.keys(extra).length === 0 ? {} : { extra }),
  };
}

/** Parts that no longer add up to the mark would mislead the student. */
function partsOf(readability: number | null, criteria: Marks["criteria"]): Marks["criteria"] {
  return sumOf(Object.values(criteria)) === readability ? criteria : {};
}
