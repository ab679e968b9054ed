// A file that the assignment's loader accepts keeps its meaning, whatever the wider format would make of it.
import { Field } from "./Field";
import { type Line, parseLine, plainLine } from "./lines";

/** A file's lines as that loader cuts them, or null if it would warn. */
export function classicLines(text: string): Line[] | null {
  const rows = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  if (rows.at(-1) === "") rows.pop();
  const [background, introduction] = rows.slice(0, 2).map((row) => Field.of(row, true));
  if (!background?.raw || introduction === undefined) return null;
  // A picture is unlikely to have such a name; the wider format explains what is missing.
  if (/^(?!.:[\\/]).*:|(^|\s)#/.test(background.raw)) return null;

  const lines = [plainLine(1, background, "picture"), plainLine(2, introduction, "text")];
  const earlier = new Set<string | undefined>();
  for (const [index, row] of rows.entries()) {
    const whole = Field.of(row, true);
    if (index < 2 || whole.raw === "") continue;
    // Java's split drops empty fields at the end.
    const line = parseLine(index + 1, whole.slice(0, whole.raw.search(/(?<!:):*$/)));
    const [, name, x, y, ...rest] = line.fields;
    const target = line.kind === "drag" ? rest.shift() : undefined;
    const [message, shown] = rest[0]?.fields(3) ?? [];
    const isAccepted =
      (line.kind === "click" || line.kind === "drag") &&
      message !== undefined &&
      [x, y].every(isInt) &&
      [target, shown].every((field) => field === undefined || earlier.has(field.text));
    if (!isAccepted) return null;
    earlier.add(name?.text);
    lines.push(line);
  }
  return lines;
}

function isInt(field: Field | undefined): boolean {
  return /^[+-]?\d+$/.test(field?.raw ?? "") && (Number(field?.raw) | 0) === Number(field?.raw);
}
