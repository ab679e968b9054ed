import { type Cell, numberIn, toCsv } from "./csv";
import { finalMark, type Marks, type Row } from "./marks";

export interface Gradebook {
  readonly classes: readonly string[];
  /** The most that the checks and readability give together. */
  readonly outOf: number;
  /** Tells a later run which marks a copy began with, and so which of them a person has changed. */
  readonly edition: number;
  readonly rows: readonly Row[];
}

/** The columns that a person fills in. */
export const MARK_COLUMNS = {
  readability: "readability (by a person)",
  criteria: "readability in parts",
  adjustment: "adjustment (by a person)",
  comment: "comment (by a person)",
} as const;

export const FINAL_COLUMN = "total out of ";
export const EDITION_COLUMN = "edition";

/** Takes a mark away. A blank cell never does, since an older copy has blanks too. */
export const ERASED = "-";

/** A cell that says something else than its row does. Rows count from 0, below the headings. */
export interface Override {
  readonly row: number;
  readonly heading: string;
  readonly text: string;
}

type Column = readonly [heading: string, cellOf: (row: Row) => Cell];

const LONGEST_NOTES = 1000;

/** Released columns keep their places: a new one goes last. */
export function columnsOf({ classes, outOf, edition }: Omit<Gradebook, "rows">): Column[] {
  const part = (heading: string, of: string): Column => [
    heading,
    ({ score }) => score?.parts[of] ?? null,
  ];
  return [
    ["submission", (row) => row.submission],
    ["online", ({ score }) => score?.online ?? null],
    ["offline", ({ score }) => score?.offline ?? null],
    ["total", ({ score }) => score?.total ?? null],
    ["out of", ({ score }) => score?.outOf ?? null],
    [MARK_COLUMNS.readability, ({ marks }) => marks.readability],
    ...classes.map((name) => part(name, name)),
    ["notes", (row) => row.notes.slice(0, LONGEST_NOTES)],
    part("whole game", "Game"),
    ["name", ({ student }) => student.name],
    ["id", ({ student }) => student.id],
    ["email", ({ student }) => student.email],
    ["late", ({ late }) => (late === null ? "" : "yes")],
    ["days late", ({ late }) => late?.days ?? null],
    ["percent off", ({ late }) => late?.percentOff || null],
    [FINAL_COLUMN + outOf, finalMark],
    [MARK_COLUMNS.criteria, ({ marks }) => criteriaText(marks)],
    [MARK_COLUMNS.adjustment, ({ marks }) => marks.adjustment],
    [MARK_COLUMNS.comment, ({ marks }) => marks.comment],
    [EDITION_COLUMN, () => edition],
  ];
}

export function gradebookCsv(gradebook: Gradebook, overrides: readonly Override[] = []): string {
  const added = new Set(gradebook.rows.flatMap(({ marks }) => Object.keys(marks.extra)));
  const columns = [...columnsOf(gradebook), ...[...added].map(addedColumn)];
  const headings = columns.map(([heading]) => heading);
  const rows = gradebook.rows.map((row) => columns.map(([, cellOf]) => cellOf(row)));
  for (const { row, heading, text } of overrides)
    rows[row]?.splice(headings.indexOf(heading), 1, text);
  return toCsv([headings, ...rows]);
}

function addedColumn(heading: string): Column {
  const textOf = ({ extra }: Marks): string => new Map(Object.entries(extra)).get(heading) ?? "";
  // A signed number must not be guarded as a formula. Any other keeps its spelling.
  const cellOf = (text: string): Cell => (/^[+-]/.test(text) ? (numberIn(text) ?? text) : text);
  return [heading, ({ marks }) => cellOf(textOf(marks))];
}

export function criteriaText({ criteria }: Marks): string {
  return Object.entries(criteria)
    .map(([title, points]) => `${title}: ${points}`)
    .join(" | ");
}

export function criteriaIn(text: string): Marks["criteria"] {
  const parts = [...text.matchAll(/\s*([^|]+): ([\d.]+)\s*(?:\||$)/g)];
  return Object.fromEntries(parts.map(([, title = "", points]) => [title, Number(points)]));
}
