import { Field } from "./Field";
import { type Line, parseLine } from "./lines";

/** Null if it is blank. */
export function parseRow(number: number, row: string): Line | null {
  const whole = row === "" ? undefined : Field.of(row);
  return whole?.raw ? parseLine(number, whole) : null;
}

/** For a game that is read after each keystroke: a row that the last reading had is not cut up again. */
export class LineMemory {
  private earlier = new Map<string, Line | null>();
  private latest = new Map<string, Line | null>();

  /** Forgets the rows that have not been asked for since the last call. */
  age(): void {
    [this.earlier, this.latest] = [this.latest, new Map()];
  }

  readonly parseRow: typeof parseRow = (number, row) => {
    const known = this.earlier.get(row) ?? this.latest.get(row) ?? parseRow(number, row);
    const line = known === null || known.number === number ? known : { ...known, number };
    this.latest.set(row, line);
    return line;
  };
}
