import Papa from "papaparse";

export type Cell = string | number | null;

/** After a semicolon too, which many locales take for the end of a cell. */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^|[;\t\r\n])'(?=[\s"]*[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a spreadsheet from running text as a formula. */
export function inert(text: string): string {
  return text.replace(FORMULA_START, "$1'");
}

export function withoutGuards(text: string): string {
  return text.replace(GUARDED_START, "$1");
}

/** One of our own tables. The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? inert(cell) : cell)),
  );
  const quotes = (cell: unknown): boolean => typeof cell === "string" && cell !== "";
  return `\uFEFF${Papa.unparse(cells, { quotes })}\r\n`;
}

/** The first heading holds none of these. Counting them would be misled by decimal commas. */
export function delimiterOf(text: string): string {
  return /[,;\t]/.exec(text)?.[0] ?? ",";
}

/** A number as a spreadsheet saves it, with a decimal point or comma. Null for any other text. */
export function numberIn(cell: string): number | null {
  const text = cell.trim().replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : null;
}
