// A board's text, line by line. Whether the maze makes sense is for readBoard.
import type { Point } from "./grid";

export interface BoardProblem {
  readonly line: number;
  readonly message: string;
}

const WORDS = ["start", "bonus", "no up"] as const;

export interface Mark extends Point {
  readonly word: (typeof WORDS)[number];
  readonly line: number;
}

export interface BoardText {
  readonly rows: readonly { readonly line: number; readonly codes: readonly number[] }[];
  readonly marks: readonly Mark[];
  readonly problems: readonly BoardProblem[];
}

const VERSION = 1;
export const LONGEST_SIDE = 64;
/** A row may be pasted from an array or a spreadsheet. */
const PUNCTUATION = /[\s,;"[\]]/g;
const PLACE = /^row ?(\d+)[ ,;]*col(?:umn)? ?(\d+(?:\.[05])?)$/;

export function parseBoard(text: string): BoardText {
  const rows: { line: number; codes: number[] }[] = [];
  const marks: Mark[] = [];
  const problems: BoardProblem[] = [];

  for (const [index, raw] of text.split(/\r\r\n|\r\n|[\r\n\u0085\u2028\u2029]/).entries()) {
    const line = index + 1;
    const content = raw
      .normalize("NFKC")
      .replace(/(#|\/\/).*|\p{Cf}|(?!\t)\p{Cc}/gu, "")
      .replace(/\s+/g, " ")
      .replace(/^[ "]+/, "")
      .toLowerCase();
    const colon = content.indexOf(":");
    if (colon >= 0) {
      const value = content.slice(colon + 1).replace(/^ |[ ,;"]{1,200}$/g, "");
      const result = parseSetting(content.slice(0, colon).trim(), value, line);
      if (typeof result === "string") problems.push({ line, message: result });
      else if (result !== null) marks.push(result);
      continue;
    }
    const symbols = [...content.replace(PUNCTUATION, "")];
    if (symbols.length === 0) continue;
    const column = symbols.findIndex((symbol) => !/[0-6]/.test(symbol));
    if (column >= 0) {
      const cause = `"${symbols[column]}" is not a cell code. The codes are 0 to 6.`;
      problems.push({ line, message: placed({ x: column, y: rows.length }, cause) });
    }
    // A stray line of words is no row, and must not shift the ones after it.
    if (column < 0 || /^\d/.test(symbols[0] ?? "") || /^.\d/.test(symbols.join("")))
      rows.push({ line, codes: symbols.map(Number) });
  }
  return { rows, marks, problems };
}

export function placed({ x, y }: Point, cause: string): string {
  return `Row ${y}, column ${x}: ${cause}`;
}

function parseSetting(name: string, value: string, line: number): Mark | string | null {
  if (name === "version") {
    if (Number(value) === VERSION) return null;
    return Number(value) > VERSION
      ? "This board comes from a newer version of the game."
      : `The version must be ${VERSION}.`;
  }
  const word = WORDS.find((candidate) => candidate === name);
  if (word === undefined)
    return `"${name.slice(0, 30)}" is not a setting. They are version, ${WORDS.join(", ")}.`;
  const [, row, column] = PLACE.exec(value) ?? [];
  if (row === undefined) return `Write this as "${word}: row 23, column 13".`;
  return { word, line, x: Number(column), y: Number(row) };
}
