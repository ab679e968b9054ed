// One room file as it is written, before any name in it has been looked up.
import type { KindName } from "../game/kinds";

export interface Effect {
  readonly verb: "show" | "hide" | "give" | "go" | "sound" | "special";
  readonly name: string;
}

export interface Response {
  readonly message: string;
  readonly effects: readonly Effect[];
}

export interface ThingLine {
  readonly line: number;
  readonly kind: KindName;
  readonly hidden: boolean;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Null if it could not be read, which has been reported. */
  readonly setting: string | null;
  /** Text, where it takes the game's names to tell the message from the effects. */
  readonly response: Response | string;
}

export const NOTE_WORDS = ["label", "hint", "speed", "picture"] as const;

/** A line that says more about a thing, such as "hint: key: Look under the mat." */
export interface NoteLine {
  readonly line: number;
  readonly word: (typeof NOTE_WORDS)[number];
  readonly thing: string;
  readonly text: string;
}

export interface RoomSyntax {
  readonly title: string | null;
  readonly background: { readonly name: string; readonly line: number } | null;
  readonly introduction: string;
  readonly things: readonly ThingLine[];
  readonly notes: readonly NoteLine[];
  readonly memory?: readonly { readonly line: number; readonly text: string }[];
}

/** A word, a name and two numbers, whatever is wrong with the rest. */
export function looksLikeThing(text: string): boolean {
  const [word = "", , x = "", y = ""] = text.split(/[:：]/, 4).map((field) => field.trim());
  const isNumber = (field: string): boolean => /^[+-]?\d+$/.test(field);
  if (/^\p{L}$/u.test(word)) return y !== "" && /\d/.test(x + y);
  return /^\p{L}+$/u.test(word) && isNumber(x) && isNumber(y);
}
