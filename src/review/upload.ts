import Papa from "papaparse";
import { finalMark, type Row } from "./marks";

/** A roster, and where the marks go in it. */
export interface Upload {
  readonly system: "Canvas" | "Moodle";
  /** Every cell as it came, the headings first. */
  readonly rows: readonly (readonly string[])[];
  readonly markColumn: number;
  readonly commentColumn: number | null;
  /** The rows of students who are excused, or whose grade is locked. */
  readonly keptRows: readonly number[];
  /** The roster's own points possible. */
  readonly maximum: number | null;
}

/**
 * The roster with the marks in it. Whatever a spreadsheet made of the file, this has commas and
 * decimal points, which both systems read in every language.
 */
export function uploadCsv(upload: Upload, rows: readonly Row[]): string {
  const { markColumn, commentColumn } = upload;
  const table = upload.rows.map((cells) => [...cells]);
  const kept = new Set(upload.keptRows);
  for (const row of rows) {
    const { rosterRow } = row.student;
    const cells = rosterRow === undefined || kept.has(rosterRow) ? undefined : table[rosterRow];
    if (cells === undefined) continue;
    const mark = finalMark(row);
    const comment = row.marks.comment.trim();
    if (mark !== null) cells[markColumn] = String(mark);
    if (comment !== "" && commentColumn !== null) cells[commentColumn] = asHtml(comment);
  }
  // Canvas takes only a quoted blank for "no change". A bare one could clear a group's mark.
  const quotes = (cell: string, column: number): boolean => cell === "" && column === markColumn;
  // Moodle skips a byte-order mark. Canvas can take it for a part of the first heading.
  return `${upload.system === "Moodle" ? "\uFEFF" : ""}${Papa.unparse(table, { quotes })}\r\n`;
}

/** Markup, whatever could start a formula, and the backslash, which PHP reads as escaping a quote. */
const UNSAFE = /[&<>"\\=+@＝＋－＠]|(?<![\p{L}\d])-/gu;

function asHtml(text: string): string {
  return text.replace(UNSAFE, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\r\n?|\n/g, "<br>");
}
