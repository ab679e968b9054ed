import Papa from "papaparse";
import { GraderError } from "../../grader/GraderError";
import { delimiterOf } from "../../review/csv";
import { decodeText } from "../../room/text/decodeText";

export const DOWNLOAD_AGAIN =
  "Download it again, and give it without saving it from a spreadsheet.";
export const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8", or download it again.';

/** How an .xlsx or .ods starts, and an .xls. */
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];

/** The cells of a CSV file, without empty rows and last columns. Row 0 holds the headings. */
export class Sheet {
  readonly rows: readonly (readonly string[])[];
  readonly headings: readonly string[];
  /** The first row with a cell under no heading. */
  readonly overfullRow: number | null;
  private readonly lines: number[] = [];

  constructor(
    readonly path: string,
    bytes: Uint8Array,
  ) {
    if (WORKBOOK_SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
      throw this.errorOnLine(1, `this is a workbook or a zip, not a CSV file. ${SAVE_AS_UTF8}`);
    }
    const rows = this.parse(decodeText(bytes));
    const [first] = rows;
    if (first === undefined) throw this.errorOnLine(1, "the roster is empty. Download it again.");
    const width = first.findLastIndex(isFilled) + 1;
    const overfull = rows.findIndex((cells) => cells.slice(width).some(isFilled));
    this.overfullRow = overfull < 0 ? null : overfull;
    // Excel leaves out a row's last cells if they are empty.
    this.rows = rows.map((cells) => Array.from({ length: width }, (_, at) => cells[at] ?? ""));
    this.headings = first.slice(0, width).map((heading) => heading.trim());
  }

  /** The numbers of the rows under the headings. */
  get body(): number[] {
    return [...this.rows.keys()].slice(1);
  }

  /** Trimmed. "" for the column -1, which is what a search finds when there is none. */
  cell(row: number, column: number): string {
    return this.rows[row]?.[column]?.trim() ?? "";
  }

  column(heading: RegExp): number {
    return this.headings.findIndex((text) => heading.test(text));
  }

  place(row: number): string {
    return `${this.path}:${this.lines[row] ?? 1}`;
  }

  error(row: number, message: string): GraderError {
    return new GraderError(`${this.place(row)}: ${message}`);
  }

  private errorOnLine(line: number, message: string): GraderError {
    return new GraderError(`${this.path}:${line}: ${message}`);
  }

  private parse(whole: string): string[][] {
    const text = whole.replace(/^"?sep=.*/i, "");
    const rows: string[][] = [];
    let line = 1;
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter: delimiterOf(text),
      // Lines may end in both ways in one file. A carriage return then stays on the row's last cell.
      newline: /^[^\n]*\r(?!\n)/.test(text) ? "\r" : "\n",
      step: ({ data, errors: [error], meta }) => {
        if (error !== undefined) {
          throw this.errorOnLine(
            line + breaksIn(text.slice(start, error.index)),
            'a quote (") opens a cell here and does not close at its end. Close it, or download the roster again.',
          );
        }
        if (data.some(isFilled)) {
          rows.push(data.with(-1, data.at(-1)?.replace(/\r$/, "") ?? ""));
          this.lines.push(line);
        }
        line += breaksIn(text.slice(start, meta.cursor));
        start = meta.cursor;
      },
    });
    return rows;
  }
}

function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

function breaksIn(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}
