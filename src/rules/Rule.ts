// A state is the values of finite variables, and a rule reads and changes them.
import { GONE, IN_ROOM } from "../room/game/effects";

export type State = Uint16Array;

/** The first two variables of every game. */
export const ROOM = 0;
export const WON = 1;

export interface Test {
  readonly variable: number;
  readonly accepts: (value: number) => boolean;
}

export interface Change {
  readonly variable: number;
  readonly to: (value: number) => number;
  /** Another variable, whose value `to` is given instead. */
  readonly from?: number;
  /** When several rules act together, all changes of a lower phase come first. */
  readonly phase: number;
}

export interface Rule {
  readonly id: number;
  /** Where it is written. */
  readonly room: number;
  readonly line: number;
  readonly trigger: "click" | "take" | "solve" | "say" | "back" | "drop" | "change";
  /** What the player acts on, and for a drop, what that is dropped on. */
  readonly thing: number | null;
  readonly target: number | null;
  readonly conditions: readonly Test[];
  readonly message: string;
  /** These are gone as soon as the rule is chosen. */
  readonly usesUp: readonly number[];
  /** The assignment's own action: this thing is there at once, and can take the same press. */
  readonly reveals: number | null;
  readonly changes: readonly Change[];
  readonly sounds: readonly string[];
  /** The ending: line that it names, if any. */
  readonly ending: number | null;
}

export function equals(variable: number, wanted: number): Test {
  return { variable, accepts: (value) => value === wanted };
}

/** An on: line with * for the item or the target. */
export function isReply({ trigger, thing, target }: Rule): boolean {
  return trigger === "drop" && (thing === null || target === null);
}

export function wins({ changes }: Rule): boolean {
  return changes.some(({ variable }) => variable === WON);
}

/** The room that a rule leads to, if any. */
export function destinationOf({ changes }: Rule): number | undefined {
  return changes.find(({ variable }) => variable === ROOM)?.to(0);
}

/** Whether it takes away the thing whose place is that variable. */
export function hides({ changes }: Pick<Rule, "changes">, place: number): boolean {
  return changes.some(({ variable, to }) => variable === place && to(IN_ROOM) === GONE);
}
