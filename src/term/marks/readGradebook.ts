import Papa from "papaparse";
import { CLASS_NAMES } from "../../grader/assignment";
import { GraderError } from "../../grader/GraderError";
import { oneLine } from "../../grader/oneLine";
import { delimiterOf, numberIn, withoutGuards } from "../../review/csv";
import { ERASED } from "../../review/erasures";
import { columnsOf, criteriaIn, FINAL_COLUMN, MARK_COLUMNS } from "../../review/gradebook";
import { type Marks, sumOf } from "../../review/marks";
import type { Student } from "../../review/Student";

/** A row of a gradebook that has been in a person's hands. */
export interface SavedRow {
  /** The file, and the row as a spreadsheet counts it. */
  readonly place: string;
  readonly submission: string;
  readonly student: Student;
  /** Only those that are filled in. */
  readonly marks: Partial<Marks>;
  /** By heading. The last total is under FINAL_COLUMN, whatever it is out of. */
  readonly cells: ReadonlyMap<string, string>;
}

const keyOf = (heading: string): string =>
  heading.trim().replace(new RegExp(`(?<=^${FINAL_COLUMN})[\\d.]+$`), "");
const OUR_COLUMNS = new Set(
  columnsOf({ classes: CLASS_NAMES, outOf: 0 }).map(([heading]) => keyOf(heading)),
);

/** Null if the text is not a gradebook of ours. A mark that cannot be read is an error. */
export function readGradebook(path: string, text: string, most: number): SavedRow[] | null {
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
      most,
      (message) => new GraderError(oneLine(`${place}: ${message}`)),
    );
    return { place, submission: cell("submission"), student, marks, cells };
  });
}

/** A column with no heading, or with another's, must not be lost. */
function nameOfColumn(keys: readonly string[], column: number): string {
  const key = keys[column] ?? "";
  return key !== "" && keys.indexOf(key) === column ? key : `${key || "column"} ${column + 1}`;
}

function marksIn(
  cells: SavedRow["cells"],
  most: number,
  fault: (message: string) => Error,
): Partial<Marks> {
  const filled = [...cells].filter(([, cell]) => cell.trim() !== "");
  const texts = new Map(filled.map(([key, cell]) => [key, cell.trim() === ERASED ? "" : cell]));
  function numberUnder(
    heading: string,
    wanted: string,
    least: number,
    greatest: number,
  ): number | null | undefined {
    const text = texts.get(heading);
    if (!text) return text === "" ? null : undefined;
    const points = numberIn(text);
    if (points !== null && points >= least && points <= greatest) return points;
    throw fault(`"${text}" under "${heading}" must be ${wanted}. Mend it, and run this again.`);
  }
  const readability = numberUnder(MARK_COLUMNS.readability, `a number from 0 to ${most}`, 0, most);
  const adjustment = numberUnder(MARK_COLUMNS.adjustment, "a number", -Infinity, Infinity);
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
