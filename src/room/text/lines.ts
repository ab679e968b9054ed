// Every sort of line, and how it is cut into fields.
import { hasTarget, type KindName, kindNamed, kindOf } from "../game/kinds";
import type { Field } from "./Field";
import type { Operand } from "./Forms";

/** What a field holds. A "response" is a message and its effects, and a "subject" is what an on: line is about. */
export type Role =
  | Operand
  | "comment"
  | "word"
  | "name"
  | "picture"
  | "setting"
  | "text"
  | "special"
  | "response"
  | "conditions"
  | "values"
  | "subject"
  | "declared";

export interface LineKind {
  /** After its word. The last takes the rest of the line. */
  readonly fields: readonly Role[];
  /** How many of them, at the end, may be left out. */
  readonly optional?: number;
  /** Games are older than this word, and may have an introduction that starts with it. */
  readonly isLate?: true;
  readonly form: string;
  readonly example: string;
  readonly summary: string;
}

/** The lines that are not things. No word may start with c or d, which the assignment reads as C or D. */
export const LINES = {
  title: {
    fields: ["text"],
    optional: 1,
    form: "title: the game's name",
    example: "title: My Game",
    summary: "Names the game.",
  },
  label: {
    fields: ["thing", "text"],
    form: "label: name of a thing: its label",
    example: "label: key: small brass key",
    summary: "What a thing is called aloud.",
  },
  hint: {
    fields: ["thing", "text"],
    form: "hint: name of a thing: its hint",
    example: "hint: key: What is locked?",
    summary: "The first hint for a stuck player.",
  },
  speed: {
    fields: ["thing", "number"],
    form: "speed: name of a thing: its speed",
    example: "speed: cat: 2",
    summary: "Pictures a second, for cat1, cat2 and so on.",
  },
  picture: {
    fields: ["thing", "picture"],
    form: "picture: name of a thing: its picture",
    example: "picture: backDoor: door",
    summary: "Another picture than its name.",
  },
  var: {
    fields: ["declared", "values"],
    isLate: true,
    form: "var: name: values",
    example: "var: power: off, on",
    summary: "A variable for the whole game. It starts at its first value. 0..9 is a range.",
  },
  on: {
    fields: ["subject", "conditions", "response"],
    isLate: true,
    form: "on: thing: conditions: message: effects",
    example: "on: switch: power=off: Click.: power=on",
    summary:
      'Acts on a click, in place of the thing\'s own line. "knife on rope" acts on a drop, and "* on rope" replies to any other.',
  },
  when: {
    fields: ["conditions", "response"],
    isLate: true,
    form: "when: conditions: message: effects",
    example: "when: dial=7: It opens.: safeOpen",
    summary: "Acts once, after the move that makes its conditions true.",
  },
  view: {
    fields: ["thing", "conditions", "picture", "text"],
    optional: 1,
    isLate: true,
    form: "view: thing: conditions: picture",
    example: "view: lamp: power=on: lampLit",
    summary: "The thing's picture while the conditions hold. Words for it may follow.",
  },
} as const satisfies Record<string, LineKind>;

export type Word = keyof typeof LINES;
export const WORDS = Object.keys(LINES) as Word[];

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly whole: Field;
  /** At most one of these two is known. */
  readonly word?: Word;
  readonly kind?: KindName;
  /** The first is its word or letter. It may have fewer fields than roles, or more. */
  readonly fields: readonly [Field, ...Field[]];
  readonly roles: readonly Role[];
}

/** A line of one field: a comment, a background or an introduction. */
export function plainLine(number: number, whole: Field, role: Role): Line {
  return { number, whole, fields: [whole], roles: [role] };
}

export function parseLine(number: number, whole: Field): Line {
  if (whole.raw.startsWith("#")) return plainLine(number, whole, "comment");
  const [head, rest] = whole.fields(2);
  const first = rest === undefined ? "" : head.text.toLowerCase();
  const word = WORDS.find((candidate) => candidate === first);
  const kind = whole.isClassic || !/\s/.test(first) ? kindNamed(first) : undefined;
  const roles: Role[] = word ? ["word", ...LINES[word].fields] : kind ? rolesOf(kind) : [];
  // Of any other line, enough to guess what was meant.
  return { number, whole, word, kind, roles, fields: whole.fields(roles.length || 5) };
}

function rolesOf(kind: KindName): Role[] {
  const { role, setting } = kindOf(kind);
  const middle: Role[] = setting === undefined ? [] : [hasTarget(kind) ? "thing" : "setting"];
  return [
    "word",
    "name",
    "number",
    "number",
    ...middle,
    role === "scenery" ? "comment" : "response",
  ];
}

/** Whether a line has all the fields that its word needs. */
export function isComplete(word: Word, [, ...fields]: Line["fields"]): boolean {
  const { fields: roles, optional = 0 }: LineKind = LINES[word];
  return roles
    .slice(0, roles.length - optional)
    .every((role, index) => (role === "response" ? fields[index] : fields[index]?.raw));
}

export function isLate({ word }: Line): boolean {
  return word !== undefined && "isLate" in LINES[word];
}
