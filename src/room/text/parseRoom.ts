import { append } from "../game/append";
import { type Problems, say, type Saying } from "../problems/problem";
import { classicLines } from "./classic";
import { type LineMemory, parseRow } from "./LineMemory";
import { isComplete, isLate, type Line, LINES, parseLine, plainLine, type Word } from "./lines";
import { meantLine } from "./meantLine";
import { looksLikeThing, readThing, type ThingLine } from "./thingLine";

/** One room file as it is written. */
export interface RoomSyntax {
  /** Its only field is the picture's name. */
  readonly background: Line | null;
  readonly introduction: string;
  readonly things: readonly ThingLine[];
  /** All that are not blank, by number. */
  readonly lines: ReadonlyMap<number, Line>;
  /** The complete lines of each word. */
  readonly byWord: ReadonlyMap<Word, readonly Line[]>;
}

const ADVICE: Partial<Record<Word, Saying>> = {
  on: say("howToAlways"),
  option: say("howToAlways"),
  ending: say("howToLeaveOut"),
};

export function splitLines(text: string): string[] {
  // Some tools turn \r\n into \r\r\n.
  return text.split(/\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/);
}

function widerLines(rows: readonly string[], memory?: LineMemory): Line[] {
  const parse = memory?.parseRow ?? parseRow;
  return rows.map((row, index) => parse(index + 1, row)).filter((line) => line !== null);
}

export function parseRoom(
  text: string,
  file: string,
  problems: Problems,
  memory?: LineMemory,
): RoomSyntax {
  const written = classicLines(text) ?? widerLines(splitLines(text), memory);
  const lines = new Map(written.map((line) => [line.number, line]));
  const things: ThingLine[] = [];
  const byWord = new Map<Word, Line[]>();
  let background: Line | null = null;
  let introduction: string | null = null;
  const standsInHeader = headerTest(written);

  for (const line of written) {
    const { number, whole, word } = line;
    const report = (saying: Saying): void => problems.add({ file, line: number }, saying);
    if (line.roles[0] === "comment") continue;
    if (
      word !== undefined &&
      (introduction !== null || standsInHeader(line, background !== null))
    ) {
      if (!isComplete(word, line.fields))
        report(say("incompleteLine", { form: LINES[word].form, advice: ADVICE[word] ?? null }));
      else append(byWord, word, line);
    } else if (introduction !== null || (!whole.isClassic && looksLikeThing(whole))) {
      // An empty line after the background is an empty introduction, as in the assignment.
      if (introduction === null && (background === null || lines.has(background.number + 1)))
        report(say("earlyThing", { what: background ? "introduction" : "background picture" }));
      introduction ??= "";
      things.push(...readThing(line, report));
    } else if (background === null && line.fields.length > 1 && meantLine(line.fields[0].text)) {
      readThing(line, report);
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
      const doubt = resemblance(line);
      if (doubt) report(doubt);
    }
  }
  if (introduction === null)
    problems.add(
      { file, line: background?.number ?? 1 },
      say(background ? "noIntroduction" : "emptyFile"),
    );
  return { background, introduction: introduction ?? "", things, lines, byWord };
}

/** Tells a word's line from an introduction, such as "Hint: look around: carefully." or "When: 1900: night". */
function headerTest(lines: readonly Line[]): (line: Line, isIntroductionDue: boolean) => boolean {
  const isThing = ({ whole, kind, fields }: Line): boolean =>
    looksLikeThing(whole) || (kind !== undefined && fields.length > 3);
  const end = lines.find(isThing)?.number ?? Infinity;
  // Either of these was an error before there were late words, so no older file changes its meaning.
  const lastProse =
    lines.findLast(({ number, word, roles }) => number < end && !word && roles[0] !== "comment")
      ?.number ?? 0;
  const hasSeveral = lines.filter(isLate).length > 1;
  return (line, isIntroductionDue) => {
    const [, first, second] = line.fields;
    if (!isLate(line))
      return (
        line.word === "title" ||
        (second !== undefined && !(isIntroductionDue && first?.text.includes(" ")))
      );
    if (!isIntroductionDue || line.number < lastProse)
      return (
        second !== undefined || (line.word !== undefined && isComplete(line.word, line.fields))
      );
    return hasSeveral && looksLate(line);
  };
}

function looksLate(line: Line): boolean {
  const { word, fields } = line;
  return isLate(line) && word === fields[0].text && isComplete(word, fields);
}

/** What an introduction may have been meant as. */
function resemblance({ whole }: Line): Saying | null {
  if (looksLikeThing(whole)) return say("oddIntroduction", { what: "a thing" });
  if (/^(#|title\s*:)/i.test(whole.raw))
    return say("oddIntroduction", { what: "a comment or a title" });
  const line = parseLine(0, whole);
  return looksLate(line) ? say("lateIntroduction", { word: `${line.word}:` }) : null;
}
