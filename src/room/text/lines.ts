// Every sort of line, and how it is cut into fields.
import { hasTarget, type KindName, kindNamed, kindOf } from "../game/kinds";
import { NONE } from "../names";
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
  | "pieces"
  | "colour"
  | "subject"
  | "declared";

export interface LineKind {
  /** What the editor's forms call it, and each of its fields. */
  readonly title: string;
  readonly labels: readonly string[];
  /** A thing or a game may have several. */
  readonly repeats?: true;
  /** A line that names no thing first is about the game, unless it has this. */
  readonly isForRoom?: true;
  /** What its "declared" field names. */
  readonly declares?: Operand;
  /** For a field of that role: what can be written, and what a form calls it. */
  readonly choices?: Readonly<Partial<Record<Role, Readonly<Record<string, string>>>>>;
  readonly takesOthers?: true;
  /** After its word. The last takes the rest of the line. */
  readonly fields: readonly Role[];
  /** How many of them, at the end, may be left out. */
  readonly optional?: number;
  /** One that may be empty, though others follow. A response always may. */
  readonly blank?: Role;
  /** Games are older than this word, and may have an introduction that starts with it. */
  readonly isLate?: true;
  readonly form: string;
  readonly example: string;
  readonly summary: string;
}

/** The lines that are not things. No word may start with c or d, which the assignment reads as C or D. */
export const LINES = {
  title: {
    title: "Title",
    labels: ["Title"],
    fields: ["text"],
    optional: 1,
    form: "title: the game's name",
    example: "title: My Game",
    summary: "Names the game.",
  },
  label: {
    title: "Spoken name",
    labels: ["Thing", "Spoken name"],
    fields: ["thing", "text"],
    form: "label: name of a thing: its label",
    example: "label: key: small brass key",
    summary: "What a thing is called aloud.",
  },
  hint: {
    title: "Hint",
    labels: ["Thing", "Hint"],
    fields: ["thing", "text"],
    form: "hint: name of a thing: its hint",
    example: "hint: key: What is locked?",
    summary: "The first hint for a stuck player.",
  },
  speed: {
    title: "Animation speed",
    labels: ["Thing", "Pictures a second"],
    fields: ["thing", "number"],
    form: "speed: name of a thing: its speed",
    example: "speed: cat: 2",
    summary: "Pictures a second, for cat1, cat2 and so on.",
  },
  picture: {
    title: "Picture",
    labels: ["Thing", "Picture"],
    fields: ["thing", "picture"],
    form: "picture: name of a thing: its picture",
    example: "picture: backDoor: door",
    summary: "Another picture than its name.",
  },
  var: {
    title: "Variable",
    labels: ["Name", "Values"],
    repeats: true,
    declares: "variable",
    fields: ["declared", "values"],
    isLate: true,
    form: "var: name: values",
    example: "var: power: off, on",
    summary: "A variable for the whole game. It starts at its first value. 0..9 is a range.",
  },
  on: {
    title: "Rule",
    labels: ["When", "Only if", "Message"],
    repeats: true,
    fields: ["subject", "conditions", "response"],
    isLate: true,
    form: "on: thing: conditions: message: effects",
    example: "on: switch: power=off: Click.: power=on",
    summary:
      'Acts on a click, in place of the thing\'s own line. "knife on rope" acts on a drop, and "* on rope" replies to any other.',
  },
  when: {
    title: "Automatic event",
    labels: ["As soon as", "Message"],
    repeats: true,
    fields: ["conditions", "response"],
    isLate: true,
    form: "when: conditions: message: effects",
    example: "when: dial=7: It opens.: safeOpen",
    summary: "Acts once, after the move that makes its conditions true.",
  },
  view: {
    title: "Changing picture",
    labels: ["Thing", "While", "Picture", "In words"],
    repeats: true,
    fields: ["thing", "conditions", "picture", "text"],
    optional: 1,
    isLate: true,
    form: "view: thing: conditions: picture",
    example: "view: lamp: power=on: lampLit",
    summary: "The thing's picture while the conditions hold. Words for it may follow.",
  },
  ask: {
    title: "Question",
    labels: ["Thing", "Question"],
    fields: ["thing", "text"],
    isLate: true,
    form: "ask: thing: its question",
    example: "ask: map: Which country is this?",
    summary: "The question on a thing's panel.",
  },
  wrong: {
    title: "Reply to a wrong answer",
    labels: ["Thing", "Reply to a wrong answer"],
    fields: ["thing", "text"],
    isLate: true,
    form: "wrong: thing: its reply",
    example: "wrong: map: Look further south.",
    summary: "The reply to a wrong answer.",
  },
  extra: {
    title: "Extra pieces",
    labels: ["Thing", "Extra pieces"],
    fields: ["thing", "pieces"],
    isLate: true,
    form: "extra: thing: piece | piece",
    example: "extra: box: [comet] | [cloud]",
    summary: "Pieces that are no part of the answer: faces for a lock, or partners for pairs.",
  },
  option: {
    title: "Option",
    labels: ["Thing", "Only if", "The player says", "Reply"],
    repeats: true,
    fields: ["thing", "conditions", "text", "response"],
    isLate: true,
    form: "option: thing: conditions: words: reply: effects",
    example: "option: guard: has pass: Here is my pass.: Go on in.: >hall",
    summary: "Something to say to a T, offered while its conditions hold.",
  },
  area: {
    title: "Invisible area",
    labels: ["Thing", "Width", "Height"],
    fields: ["thing", "number", "number"],
    isLate: true,
    form: "area: thing: width: height",
    example: "area: map: 200: 150",
    summary: "The thing has no picture, and is an invisible box.",
  },
  size: {
    title: "Size",
    labels: ["Thing", "Width", "Height"],
    fields: ["thing", "number", "number"],
    optional: 1,
    isLate: true,
    form: "size: thing: width: height",
    example: "size: globe: 120: 120",
    summary: "Draws the picture at this size. With no height it keeps its shape.",
  },
  look: {
    title: "Close-up picture",
    labels: ["Thing", "Picture", "In words"],
    fields: ["thing", "picture", "text"],
    optional: 1,
    isLate: true,
    form: "look: thing: picture",
    example: "look: drawer: drawerOpen",
    summary:
      "A close-up, which opens when the thing's own line acts, or a carried item is clicked. Words for it may follow.",
  },
  note: {
    title: "Note to read",
    labels: ["Thing", "Paragraph"],
    repeats: true,
    fields: ["thing", "text"],
    isLate: true,
    form: "note: thing: a paragraph",
    example: "note: letter: Meet me at nine.",
    summary: "A close-up of text. Each such line is a paragraph.",
  },
  inside: {
    title: "Place in a close-up",
    labels: ["Thing", "Lies in the close-up of"],
    fields: ["thing", "thing"],
    isLate: true,
    form: "inside: thing: the thing whose close-up it lies in",
    example: "inside: key: drawer",
    summary: "Puts a thing in another's close-up.",
  },
  music: {
    title: "Music",
    labels: ["Music"],
    isForRoom: true,
    choices: { sound: { [NONE]: "Silence" } },
    fields: ["sound"],
    isLate: true,
    form: "music: sound",
    example: "music: waltz",
    summary: "Loops in this room. The first room's is the whole game's, and \"none\" is silence.",
  },
  ending: {
    title: "Ending",
    labels: ["Name", "Picture", "Words"],
    repeats: true,
    declares: "ending",
    fields: ["declared", "picture", "text"],
    blank: "picture",
    isLate: true,
    form: "ending: name: picture: words",
    example: "ending: rescued: boat: A boat takes you home.",
    summary:
      'Is shown after the effect !rescued. "win" is the usual ending, and "time" that of running out.',
  },
  shape: {
    title: "Shape",
    labels: ["Shape of the rooms"],
    choices: {
      setting: {
        "4:3": "4:3, a photo",
        "16:9": "16:9, a slide",
        "3:4": "3:4, an upright photo",
        "1:1": "Square",
      },
    },
    takesOthers: true,
    fields: ["setting"],
    isLate: true,
    form: "shape: width:height",
    example: "shape: 16:9",
    summary: "The rooms' shape, or their size in pixels. Every background is fitted to it.",
  },
  language: {
    title: "Language",
    labels: ["Language"],
    choices: { setting: { en: "English", es: "Español", fr: "Français", de: "Deutsch" } },
    takesOthers: true,
    fields: ["setting"],
    isLate: true,
    form: "language: its code",
    example: "language: es",
    summary: "The language of the page's own words.",
  },
  time: {
    title: "Time limit",
    labels: ["Minutes", "When it runs out"],
    choices: { setting: { "": "Play on", stop: "The game ends" } },
    fields: ["number", "setting"],
    optional: 1,
    isLate: true,
    form: "time: minutes",
    example: "time: 20: stop",
    summary: 'A countdown. With "stop", running out ends the game.',
  },
  hints: {
    title: "Hints",
    labels: ["Hints"],
    choices: {
      number: {
        0: "None",
        1: "A nudge only",
        2: "A nudge, and where to look",
        3: "All, with the answer",
      },
    },
    fields: ["number"],
    isLate: true,
    form: "hints: steps",
    example: "hints: 1",
    summary: "How many of the three steps of each hint are given.",
  },
  id: {
    title: "Identity",
    labels: ["Identity, for saves"],
    fields: ["setting"],
    isLate: true,
    form: "id: a name that never changes",
    example: "id: biology-7b",
    summary: "Keeps saves when the game is retitled or translated, and ends it on a result card.",
  },
  opening: {
    title: "Title card",
    labels: ["Picture", "Words"],
    fields: ["picture", "text"],
    blank: "picture",
    isLate: true,
    form: "opening: picture: words",
    example: "opening: storm: One night, one lamp.",
    summary: "A title card, which is shown before a new game begins.",
  },
  palette: {
    title: "Colours",
    labels: ["Ground", "Text", "Accent"],
    fields: ["colour", "colour", "colour"],
    isLate: true,
    form: "palette: ground: text: accent",
    example: "palette: #1d222a: #f3efe6: #ffc94d",
    summary: "The colours of the page and its panels.",
  },
  panel: {
    title: "Look of its panel",
    labels: ["Thing", "Picture", "Ground", "Text", "Accent"],
    fields: ["thing", "picture", "colour", "colour", "colour"],
    optional: 3,
    blank: "picture",
    isLate: true,
    form: "panel: thing: picture: ground: text: accent",
    example: "panel: safe: safeDoor: #1d222a: #f3efe6: #ffc94d",
    summary: "The picture behind a thing's panel, and its colours. Either may be left out.",
  },
} as const satisfies Record<string, LineKind>;

export type Word = keyof typeof LINES;
export const WORDS = Object.keys(LINES) as Word[];

export function lineKindOf(word: Word): LineKind {
  return LINES[word];
}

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
  const { role, setting, puzzle } = kindOf(kind);
  const middle: Role[] = !setting
    ? []
    : [hasTarget(kind) ? "thing" : puzzle ? "pieces" : "setting"];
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
  const { fields: roles, optional = 0, blank }: LineKind = LINES[word];
  return roles
    .slice(0, roles.length - optional)
    .every((role, index) =>
      role === "response" || role === blank ? fields[index] : fields[index]?.raw,
    );
}

export function isLate({ word }: Line): boolean {
  return word !== undefined && "isLate" in LINES[word];
}
