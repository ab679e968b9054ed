import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";

export const READABILITY = "readability (by a person)";

export const textIn = (...path) => readFileSync(join(...path), "utf8");

/** A table's rows, each by its headings. */
export const tableIn = (...path) =>
  Papa.parse(textIn(...path), { header: true, skipEmptyLines: true }).data as Record<
    string,
    string
  >[];

/** Saves a gradebook as a spreadsheet would, with `cells` changed: { submission: { heading: text } }. */
export function editGradebook(
  folder,
  cells,
  { as = "gradebook.csv", delimiter = ",", encoding = "utf8" } = {},
) {
  const rows = tableIn(folder, "gradebook.csv").map((row) => ({
    ...row,
    ...cells[row.submission],
  }));
  const columns = [...new Set(rows.flatMap(Object.keys))];
  writeFileSync(
    join(folder, as),
    Papa.unparse(rows, { delimiter, columns }),
    encoding as BufferEncoding,
  );
}
