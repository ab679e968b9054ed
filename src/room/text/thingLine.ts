import { hasTarget, KIND_NAMES, type KindName, kindOf, KINDS, shapeOf } from "../game/kinds";
import { readWholeNumber } from "../game/numbers";
import { type Report, say, type Saying } from "../problems/problem";
import { meantLine } from "./meantLine";
import type { Field } from "./Field";
import { type Line, LINES, WORDS } from "./lines";

/** A thing as it is written, before any name in it has been looked up. */
export interface ThingLine {
  readonly line: number;
  readonly kind: KindName;
  readonly hidden: boolean;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** These are absent if they could not be read, which has been reported. */
  readonly setting?: string;
  readonly response?: Field;
  /** The setting, if it is a puzzle's. */
  readonly pieces?: Field;
  /** It has left out its target or message, as it may if another line uses it. */
  readonly isBare?: true;
}

const LETTERS = KIND_NAMES.map((name) => `${KINDS[name].letter} (${name})`).join(", ");

/** A word, a name and two numbers, whatever is wrong with the rest. */
export function looksLikeThing({ raw }: Field): boolean {
  const [word = "", , x = "", y = ""] = raw.split(/[:：]/, 4).map((field) => field.trim());
  const isNumber = (field: string): boolean => /^[+-]?\d+$/.test(field);
  if (/^\p{L}$/u.test(word)) return y !== "" && /\d/.test(x + y);
  return /^\p{L}+$/u.test(word) && isNumber(x) && isNumber(y);
}

export function missing(field: string, kind: KindName): Saying {
  return say("missingField", { field, form: shapeOf(kind) });
}

/** A faulty line still yields its thing, so that lines which name it raise no further error. */
export function readThing({ number, whole, kind, fields }: Line, report: Report): ThingLine[] {
  const [word = "", name = "", x, y, fifth] = fields.slice(0, 5).map(({ text }) => text);
  const thing = {
    line: number,
    kind: kind ?? "click",
    hidden: /^\p{Ll}/u.test(word),
    name,
    x: 0,
    y: 0,
    setting: undefined,
    response: undefined,
  };
  if (whole.isClassic) {
    const setting = kind === "drag" ? fifth : "";
    return [{ ...thing, x: Number(x) || 0, y: Number(y) || 0, setting, response: fields.at(-1) }];
  }
  const refuse = (saying: Saying, guessed: string = name): ThingLine[] => {
    report(saying);
    return guessed === "" ? [] : [{ ...thing, name: guessed }];
  };

  const isNumber = (text: string = ""): boolean => readWholeNumber(text, "px") !== null;
  const meant = isNumber(x) || fields.length < 2 ? null : meantLine(word);
  if (meant) return refuse(meant, "");
  if (word.length > 1 && isNumber(name) && isNumber(x) && !isNumber(y))
    return refuse(missing("letter", "click"), word).map((each) => ({ ...each, kind: "click" }));
  if (kind === undefined) {
    const guessed = name || (/^\p{L}[\s;,|]+([^\s;,|]+)/u.exec(whole.raw)?.[1] ?? "");
    return refuse(
      describeStray(whole.raw, word),
      name === "" || looksLikeThing(whole) ? guessed : "",
    );
  }
  // The assignment goes by the first letter alone, so "Code:" is a click.
  if (/^(?!cl|dr)[cd]./i.test(word)) report(say("oddWord", { word, letter: KINDS[kind].letter }));
  if (name === "") return refuse(missing("name", kind));
  if (/^\d+[ ,;]+\d+$/.test(x ?? "")) return refuse(say("joinedPlace"));
  if (x === undefined || y === undefined) return refuse(missing(x === undefined ? "x" : "y", kind));
  thing.x = readCoordinate("x", x, report);
  thing.y = readCoordinate("y", y, report);
  return [Object.assign(thing, readEnd(kind, fields.slice(4), report))];
}

function readEnd(
  kind: KindName,
  [first, second]: readonly Field[],
  report: Report,
): Partial<ThingLine> {
  const { role, setting, puzzle } = kindOf(kind);
  if (role === "scenery") {
    if (/^[\s:]*[^\s:#]/.test(first?.raw ?? "")) report(say("busyScenery"));
  } else if (!first?.raw && second === undefined) {
    if (hasTarget(kind) || setting === undefined) return { isBare: true };
    report(missing(puzzle?.part ?? setting.name, kind));
  } else if (setting === undefined) {
    return { response: first };
  } else if (first === undefined || !second?.raw || (puzzle && !first.raw)) {
    report(missing(`${puzzle?.part ?? setting.name} or message`, kind));
  } else {
    const value = setting.read(first.text);
    const about = {
      field: setting.name,
      rule: setting.rule,
      text: first.text,
      instead: setting.instead ?? null,
    };
    const time = /^\d+([:：]\d+)+(?=[:：]|$)/.exec(first.through(second).raw)?.[0];
    if (value === null) report(say("badSetting", about));
    else if (kind === "keypad" && time)
      report(say("splitCode", { text: time, value, whole: time.replace(/\D/g, "") }));
    else if (puzzle && time)
      report(say("splitAnswer", { text: time, whole: time.replace(/[:：]/g, "\\:") }));
    else if (setting.loses?.(first.text)) report(say("changedSetting", { ...about, value }));
    const pieces = puzzle && value !== null ? { pieces: first } : {};
    return { setting: value ?? undefined, response: second, ...pieces };
  }
  return {};
}

function readCoordinate(axis: string, text: string, report: Report): number {
  const value = readWholeNumber(text.replace(/\s#.*/, "").trim(), "px");
  if (value !== null) return value;
  const number = text.replace(/o/gi, "0").replace(/[lI]/g, "1");
  const guess = /\d/.test(text) && /^\d{1,6}$/.test(number) ? say("guessNumber", { number }) : null;
  report(say("badCoordinate", { axis, text, guess }));
  return 0;
}

function describeStray(text: string, word: string): Saying {
  if (/^\p{L}[\s;,|].*\d/u.test(text) && word.length > 1)
    return say("noColons", { form: shapeOf("click") });
  const meant = WORDS.find((each) => word !== text && word.startsWith(`${each} `));
  if (meant) return say("noColons", { form: LINES[meant].form });
  if (word === text || /\s/.test(word)) return say("strayLine", { text });
  return say("unknownWord", { word, letters: LETTERS, words: WORDS.join(", ") });
}
