import { type Problems, say, type Saying } from "../problems/problem";
import { classicLines } from "./classic";
import { Field } from "./Field";
import { isComplete, type Line, LINES, parseLine, plainLine } from "./lines";
import { looksLikeThing, readThing, type ThingLine } from "./thingLine";

/** One room file as it is written. */
export interface RoomSyntax {
  /** Its only field is the picture's name. */
  readonly background: Line | null;
  readonly introduction: string;
  readonly things: readonly ThingLine[];
  /** All that are not blank, by number. */
  readonly lines: ReadonlyMap<number, Line>;
}

export function splitLines(text: string): string[] {
  // Some tools turn \r\n into \r\r\n.
  return text.split(/\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/);
}

function widerLines(rows: readonly string[]): Line[] {
  return rows.flatMap((row, index) => {
    const whole = row === "" ? undefined : Field.of(row);
    return whole?.raw ? [parseLine(index + 1, whole)] : [];
  });
}

export function parseRoom(text: string, file: string, problems: Problems): RoomSyntax {
  const written = classicLines(text) ?? widerLines(splitLines(text));
  const lines = new Map(written.map((line) => [line.number, line]));
  const things: ThingLine[] = [];
  let background: Line | null = null;
  let introduction: string | null = null;

  for (const line of written) {
    const { number, whole, word } = line;
    const report = (saying: Saying): void => problems.add({ file, line: number }, saying);
    if (line.roles[0] === "comment") continue;
    if (
      word !== undefined &&
      (introduction !== null || standsInHeader(line, background !== null))
    ) {
      if (!isComplete(word, line.fields)) report(say("incompleteLine", { form: LINES[word].form }));
    } else if (introduction !== null || (!whole.isClassic && looksLikeThing(whole))) {
      // An empty line after the background is an empty introduction, as in the assignment.
      if (introduction === null && (background === null || lines.has(background.number + 1)))
        report(say("earlyThing", { what: background ? "introduction" : "background picture" }));
      introduction ??= "";
      things.push(...readThing(line, report));
    } else if (background === null) {
      const [name] = whole.cutComment();
      background = plainLine(
        number,
        name.slice(/^(background ?:)?/i.exec(name.raw)?.[0].length ?? 0),
        "picture",
      );
      lines.set(number, background);
    } else {
      introduction = whole.text;
      lines.set(number, plainLine(number, whole, "text"));
      const what = looksLikeThing(whole)
        ? "a thing"
        : /^(#|title\s*:)/i.test(whole.raw) && "a comment or a title";
      if (what) report(say("oddIntroduction", { what }));
    }
  }
  if (introduction === null)
    problems.add(
      { file, line: background?.number ?? 1 },
      say(background ? "noIntroduction" : "emptyFile"),
    );
  return { background, introduction: introduction ?? "", things, lines };
}

/** Where the introduction is due, "Hint: look around: carefully." is one. */
function standsInHeader(
  { word, fields: [, first, second] }: Line,
  isIntroductionDue: boolean,
): boolean {
  return (
    word === "title" || (second !== undefined && !(isIntroductionDue && first?.text.includes(" ")))
  );
}
