import { plainText, takeFields } from "./fields";
import { KIND_NAMES, type KindName, kindNamed, kindOf, KINDS, shapeOf } from "../game/kinds";
import { tidy } from "../names";
import { readWholeNumber } from "../game/numbers";
import { parseClassic } from "./parseClassic";
import { type Place, type Problems, quoted } from "../problems/problem";
import { describeOddWord } from "./slips";
import {
  looksLikeThing,
  NOTE_WORDS,
  type NoteLine,
  type RoomSyntax,
  type ThingLine,
} from "./syntax";

const HOW_A_ROOM_STARTS =
  'A room starts with its background picture, such as "wall", and then an introduction, such as "Find a way out."';
const LETTERS = KIND_NAMES.map((name) => `${KINDS[name].letter} (${name})`).join(", ");
const NO_RESPONSE = { message: "", effects: [] };

export function splitLines(text: string): string[] {
  // Some tools turn \r\n into \r\r\n.
  return text.split(/\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/);
}

export function parseRoom(text: string, file: string, problems: Problems): RoomSyntax {
  return parseClassic(text, file, problems) ?? parseWider(splitLines(text), file, problems);
}

function parseWider(lines: readonly string[], file: string, problems: Problems): RoomSyntax {
  let title: string | null = null;
  let background: RoomSyntax["background"] = null;
  let introduction: string | null = null;
  let isInHeader = true;
  const things: ThingLine[] = [];
  const notes: NoteLine[] = [];
  const memory: { line: number; text: string }[] = [];

  for (const [index, raw] of lines.entries()) {
    const content = raw === "" ? "" : tidy(raw);
    if (content === "" || content.startsWith("#")) continue;
    const place = { file, line: index + 1 };
    const {
      fields: [first = ""],
      rest,
    } = takeFields(content, 1);
    const word = NOTE_WORDS.find((candidate) => candidate === first.toLowerCase());

    if (first.toLowerCase() === "title" && rest !== null) {
      if (title !== null)
        problems.warn(place, "There is already a title, so this one is not used.");
      title ??= plainText(rest) || null;
    } else if (!isInHeader && /^(var|on|when|view):/.test(content)) {
      memory.push({ line: place.line, text: content });
    } else if (
      word !== undefined &&
      rest !== null &&
      (!isInHeader || isNoteInHeader(rest, background !== null))
    ) {
      notes.push(...parseNote(word, rest, place, problems));
    } else if (isInHeader && !looksLikeThing(content)) {
      if (background === null)
        background = { name: content.replace(/^background ?:|\s#.*/gi, ""), line: place.line };
      else [introduction, isInHeader] = [plainText(content), false];
    } else {
      // An empty line after the background is an empty introduction, as in the assignment.
      if (isInHeader && (background === null || tidy(lines[background.line] ?? "") !== "")) {
        const what = background === null ? "background picture" : "introduction";
        problems.error(
          place,
          `This looks like a thing, where the ${what} belongs. ${HOW_A_ROOM_STARTS}`,
        );
      }
      isInHeader = false;
      things.push(...parseThing(content, place, problems));
    }
  }

  if (isInHeader && background === null) {
    problems.error({ file, line: 1 }, `The file is empty. ${HOW_A_ROOM_STARTS}`);
  } else if (isInHeader && background !== null) {
    problems.error(
      { file, line: background.line },
      `The introduction is missing. ${HOW_A_ROOM_STARTS}`,
    );
  }
  return { title, background, introduction: introduction ?? "", things, notes, memory };
}

/** Where the introduction is due, "Hint: look around: carefully." is one. */
function isNoteInHeader(text: string, isIntroductionDue: boolean): boolean {
  const { fields, rest } = takeFields(text, 1);
  return rest !== null && !(isIntroductionDue && fields[0]?.includes(" "));
}

function parseNote(
  word: NoteLine["word"],
  rest: string,
  place: Place,
  problems: Problems,
): NoteLine[] {
  const {
    fields: [thing = ""],
    rest: after,
  } = takeFields(rest, 1);
  const text = plainText(after ?? "");
  if (thing !== "" && text !== "") return [{ line: place.line, word, thing, text }];
  problems.error(place, `Write this as "${word}: name of a thing: its ${word}".`);
  return [];
}

/** A faulty line still yields its thing, so that lines which name it raise no further error. */
function parseThing(content: string, place: Place, problems: Problems): ThingLine[] {
  const { fields, rest } = takeFields(content, 4);
  const [word = "", name = "", xText, yText] = fields;
  const kind = fields.length > 1 && /^\S+$/.test(word) ? kindNamed(word) : null;
  const base = {
    line: place.line,
    hidden: /^\p{Ll}/u.test(word),
    name,
    x: 0,
    y: 0,
    setting: null,
    response: NO_RESPONSE,
  };

  const isNumber = (text: string | undefined): boolean =>
    readWholeNumber(text ?? "", "px") !== null;
  if (word.length > 1 && isNumber(name) && isNumber(xText) && !isNumber(yText)) {
    problems.error(place, `The letter is missing. Write this as "${shapeOf("click")}".`);
    return [{ ...base, name: word, kind: "click" }];
  }
  const oddWord = kind === null ? null : describeOddWord(word);
  if (oddWord !== null) problems.warn(place, oddWord);
  if (kind === null) {
    problems.error(place, describeStrayLine(content, word));
    const guessed = name || (/^\p{L}[\s;,|]+([^\s;,|]+)/u.exec(content)?.[1] ?? "");
    return looksLikeThing(content) || (guessed !== "" && name === "")
      ? [{ ...base, name: guessed, kind: "click" }]
      : [];
  }
  if (name !== "" && /^\d+[ ,;]+\d+$/.test(xText ?? "")) {
    problems.error(place, "Put a colon between x and y.");
    return [{ ...base, kind }];
  }
  if (name === "" || xText === undefined || yText === undefined) {
    reportMissing(name === "" ? "name" : xText === undefined ? "x" : "y", kind, place, problems);
    return name === "" ? [] : [{ ...base, kind }];
  }
  const x = readCoordinate("x", xText, place, problems);
  const y = readCoordinate("y", yText, place, problems);
  return [{ ...base, kind, x, y, ...parseEnd(kind, rest, place, problems) }];
}

function parseEnd(
  kind: KindName,
  text: string | null,
  place: Place,
  problems: Problems,
): Partial<Pick<ThingLine, "setting" | "response">> {
  const { role, setting } = kindOf(kind);
  if (role === "scenery") {
    if (/^[\s:]*[^\s:#]/.test(text ?? ""))
      problems.warn(place, "Scenery does nothing, so all after y is ignored. Use C for a message.");
    return { setting: "" };
  }
  if (text === null && (role === "item" || role === "drag")) return {};
  if (text === null || tidy(text) === "") {
    reportMissing(setting?.name ?? "message", kind, place, problems);
    return {};
  }
  if (setting === undefined) return { setting: "", response: text };

  const {
    fields: [written = ""],
    rest,
  } = takeFields(text, 1);
  if (rest === null || tidy(rest) === "") {
    reportMissing(`${setting.name} or message`, kind, place, problems);
    return {};
  }
  const value = setting.read(written);
  if (value === null)
    problems.error(place, `The ${setting.name} must be ${setting.rule}, not ${quoted(written)}.`);
  else if (setting.loses?.(written))
    problems.warn(
      place,
      `The ${setting.name} ${quoted(written)} is read as ${value}, because it must be ${setting.rule}.`,
    );
  return { setting: value, response: rest };
}

function readCoordinate(axis: string, text: string, place: Place, problems: Problems): number {
  const value = readWholeNumber(text.replace(/\s#.*/, "").trim(), "px");
  if (value !== null) return value;
  const lookAlike = text.replace(/o/gi, "0").replace(/[lI]/g, "1");
  const guess = /\d/.test(text) && /^\d{1,6}$/.test(lookAlike) ? ` Did you mean ${lookAlike}?` : "";
  problems.error(place, `${axis} must be a whole number, not ${quoted(text)}.${guess}`);
  return 0;
}

function reportMissing(field: string, kind: KindName, place: Place, problems: Problems): void {
  problems.error(place, `The ${field} is missing. Write this as "${shapeOf(kind)}".`);
}

function describeStrayLine(content: string, word: string): string {
  if (/^\p{L}[\s;,|].*\d/u.test(content) && word.length > 1) {
    return `Put a colon between the fields, as in "${shapeOf("click")}".`;
  }
  if (word === content || /\s/.test(word)) {
    return `${quoted(content)} is not a thing. An introduction or a message takes one line, and a comment starts with #.`;
  }
  return `${quoted(word)} is not a kind of thing. The letters are ${LETTERS}. A line may also start with title, ${NOTE_WORDS.join(", ")}.`;
}
