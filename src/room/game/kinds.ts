import { NONE } from "../names";
import { challengeOf, describeGoal, MAZES, readChallenge } from "./cabinet";
import { readWholeNumber } from "./numbers";
import type { PuzzleShape } from "./puzzle";

/** The field between y and the message. */
export interface Setting {
  readonly name: string;
  /** Completes "must be ...". */
  readonly rule: string;
  /** Returns the setting in its plain form, or null if the text breaks the rule. */
  read(text: string): string | null;
  /** Whether reading has dropped or changed something that the author may have meant. */
  loses?(text: string): boolean;
  /** What to write instead, if the text breaks the rule or loses something. */
  readonly instead?: string;
  /** For the editor to offer. A thing that is new to its kind gets the first. */
  readonly examples: readonly string[];
  /** For the editor's form. */
  readonly title: string;
}

export interface Kind {
  readonly letter: string;
  /** For the editor's forms, and its help. */
  readonly title: string;
  readonly summary: string;
  /**
   * How it is used. A control takes some work, in one place, and then acts like a click; the solver
   * needs to know no more about it.
   */
  readonly role: "scenery" | "click" | "drag" | "item" | "control";
  readonly setting?: Setting;
  /** If the setting is a list of pieces. */
  readonly puzzle?: PuzzleShape;
  /** The lines that only some kinds can have. */
  readonly notes?: readonly ("ask" | "wrong" | "extra" | "option")[];
  /** For a control: what a walkthrough calls the move, and how it tells the player to make it. */
  readonly move?: { readonly verb: string; instruct(thing: string, setting: string): string };
}

/** Within these, a thing that is let go counts as being at its angle or size. */
export const ANGLE_TOLERANCE = 10;
export const SIZE_TOLERANCE = 10;
export const SMALLEST_SIZE = 25;
export const LARGEST_SIZE = 300;

const TARGET: Setting = {
  name: "target",
  title: "Is used on",
  examples: [NONE],
  rule: "the name of a thing",
  read: (text) => text || null,
};

const CODE: Setting = {
  name: "code",
  title: "Code",
  examples: ["1234"],
  rule: "1 to 16 digits, or letters from A to Z",
  read(text) {
    const code = text.normalize("NFKC").replace(/[ ,-]/g, "").toUpperCase();
    return /^[0-9A-Z]{1,16}$/.test(code) ? code : null;
  },
  loses: (text) => /[^\s0-9A-Za-z０-９Ａ-Ｚａ-ｚ]/.test(text),
  instead: "For an answer with accents, signs or another alphabet, start the line with Q.",
};

const ANGLE: Setting = {
  name: "angle",
  title: "Angle, in degrees clockwise",
  examples: ["90"],
  rule: "whole degrees clockwise, from 15 to 345",
  read(text) {
    const angle = (((readWholeNumber(text, "°|deg|degrees") ?? 0) % 360) + 360) % 360;
    return angle >= 15 && angle <= 345 ? String(angle) : null;
  },
};

const SIZE: Setting = {
  name: "size",
  title: "Size, in per cent",
  examples: ["150"],
  rule: `a whole percentage from ${SMALLEST_SIZE} to 85, or from 115 to ${LARGEST_SIZE}`,
  read(text) {
    const size = readWholeNumber(text, "%") ?? 0;
    const isAllowed = size >= SMALLEST_SIZE && size <= LARGEST_SIZE && Math.abs(size - 100) >= 15;
    return isAllowed ? String(size) : null;
  },
};

const CHALLENGE: Setting = {
  name: "maze and goal",
  title: "Maze and goal",
  rule: 'cap-man or theseus, and then a score or "clear", as in "cap-man 1000"',
  examples: Object.keys(MAZES).flatMap((maze) => [`${maze} 1000`, `${maze} clear`]),
  read(text) {
    const challenge = readChallenge(text);
    return challenge && `${challenge.maze} ${challenge.score ?? "clear"}`;
  },
};

/** A setting that the reader cuts into pieces. */
function pieces(name: string, title: string, example: string): Setting {
  return {
    name,
    title,
    rule: `such as "${example}"`,
    examples: [example],
    read: (text) => text || null,
  };
}

/** Every kind of thing. A line may start with the kind's name in place of its letter. */
export const KINDS = {
  click: { title: "Something to click", letter: "C", summary: "Is clicked.", role: "click" },
  drag: {
    title: "Something to drag",
    letter: "D",
    summary: "Is dropped on its target, which uses up both.",
    role: "drag",
    setting: TARGET,
  },
  item: {
    title: "An item to carry",
    letter: "I",
    summary: "The same, but can be carried to other rooms.",
    role: "item",
    setting: TARGET,
  },
  keypad: {
    title: "A keypad",
    letter: "K",
    summary: "Opens with its code.",
    role: "control",
    setting: CODE,
    notes: ["ask", "wrong"],
    move: { verb: "enter", instruct: (thing, code) => `Enter ${code} on ${thing}.` },
  },
  rotate: {
    title: "Something to turn",
    letter: "R",
    summary: "Is turned to its angle.",
    role: "control",
    setting: ANGLE,
    move: {
      verb: "rotate",
      instruct: (thing, angle) => `Turn ${thing} ${angle}° clockwise from how it started.`,
    },
  },
  zoom: {
    title: "Something to stretch",
    letter: "Z",
    summary: "Is stretched to its size, in per cent.",
    role: "control",
    setting: SIZE,
    move: { verb: "scale", instruct: (thing, size) => `Make ${thing} ${size}% of its first size.` },
  },
  arcade: {
    title: "An arcade game",
    letter: "A",
    summary: "Plays a maze, such as cap-man 1000 or theseus clear.",
    role: "control",
    setting: CHALLENGE,
    move: {
      verb: "play",
      instruct(thing, setting) {
        const { maze, score } = challengeOf(setting);
        return `Play ${MAZES[maze]} on ${thing} and ${describeGoal(score)}, or skip the game.`;
      },
    },
  },
  question: {
    title: "A question with a typed answer",
    letter: "Q",
    summary: "Asks for typed text, and accepts any of its answers.",
    role: "control",
    setting: pieces("answers", "Accepted answers", "Spain | Kingdom of Spain"),
    puzzle: { part: "answer", fewest: 1, most: 40, isFirstEnough: true, isTyped: true },
    notes: ["ask", "wrong"],
    move: { verb: "answer", instruct: (thing, answer) => `Answer "${answer}" on ${thing}.` },
  },
  pick: {
    title: "A multiple-choice question",
    letter: "P",
    summary: "Offers its choices, shuffled. The first is the right one.",
    role: "control",
    setting: pieces("choices", "Choices, the right one first", "Madrid | Lisbon | Paris"),
    puzzle: { part: "choice", fewest: 2, most: 12, isFirstEnough: true },
    notes: ["ask", "wrong"],
    move: { verb: "pick", instruct: (thing, choice) => `Pick "${choice}" on ${thing}.` },
  },
  match: {
    title: "Pairs to match",
    letter: "M",
    summary: "Has its pairs matched.",
    role: "control",
    setting: pieces("pairs", "Pairs", "Spain = Madrid | France = Paris"),
    puzzle: { part: "pair", fewest: 2, most: 12, partners: "one" },
    notes: ["ask", "wrong", "extra"],
    move: { verb: "match", instruct: (thing, pairs) => `On ${thing}, match ${pairs}.` },
  },
  groups: {
    title: "Groups to sort",
    letter: "G",
    summary: "Has its pieces sorted into groups.",
    role: "control",
    setting: pieces("groups", "Groups", "Mammals = whale, bat | Fish = shark, eel"),
    puzzle: { part: "group", fewest: 2, most: 6, partners: "several" },
    notes: ["ask", "wrong"],
    move: { verb: "sort", instruct: (thing, groups) => `On ${thing}, sort ${groups}.` },
  },
  order: {
    title: "Steps to put in order",
    letter: "O",
    summary: "Has its pieces put in order.",
    role: "control",
    setting: pieces("steps", "Steps, in the right order", "egg | larva | adult"),
    puzzle: { part: "step", fewest: 2, most: 12 },
    notes: ["ask", "wrong"],
    move: { verb: "order", instruct: (thing, steps) => `On ${thing}, put in order ${steps}.` },
  },
  lock: {
    title: "A lock of dials",
    letter: "L",
    summary: "Opens when its dials show these digits, letters, words or [pictures].",
    role: "control",
    setting: pieces("combination", "Combination, a dial each", "4 | 7 | 1"),
    puzzle: { part: "dial", fewest: 1, most: 8, hasDials: true },
    notes: ["ask", "wrong", "extra"],
    move: { verb: "dial", instruct: (thing, faces) => `Set the dials of ${thing} to ${faces}.` },
  },
  talk: {
    title: "Someone to talk to",
    letter: "T",
    summary: "Offers its option: lines. Its own line acts when none of them holds.",
    role: "control",
    notes: ["ask", "option"],
    move: { verb: "talk", instruct: (thing) => `Click ${thing}.` },
  },
  scenery: { title: "Scenery", letter: "S", summary: "Is only looked at.", role: "scenery" },
} as const satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export function kindOf(name: KindName): Kind {
  return KINDS[name];
}

export function roleOf(thing: { readonly kind: KindName }): Kind["role"] {
  return KINDS[thing.kind].role;
}

/** Items and controls have a press to themselves. */
export function isSoloist(thing: { readonly kind: KindName }): boolean {
  return roleOf(thing) === "item" || roleOf(thing) === "control";
}

export function hasTarget(name: KindName): boolean {
  return kindOf(name).setting === TARGET;
}

/** As in the assignment, any word that starts with C or D means that letter. */
export function kindNamed(word: string): KindName | undefined {
  const lower = word.toLowerCase();
  if (/^[cd]/.test(lower)) return lower.startsWith("c") ? "click" : "drag";
  return KIND_NAMES.find((name) => lower === name || lower === KINDS[name].letter.toLowerCase());
}

/** Such as "K: name: x: y: code: message: effects". */
export function shapeOf(name: KindName): string {
  const { letter, role, setting } = kindOf(name);
  const rest = role === "scenery" ? [] : [...(setting ? [setting.name] : []), "message", "effects"];
  return [letter, "name", "x", "y", ...rest].join(": ");
}
