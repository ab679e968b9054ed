// Every kind of effect: how it is written, what the editor says of it, and what it does.
import { plainKey } from "../names";

/** Where a thing is. */
export const GONE = 0;
export const IN_ROOM = 1;
export const CARRIED = 2;

/**
 * A part of the game's state. `id` is a thing for "place", a variable for "variable", and for "won"
 * an ending, counted from 1.
 */
export interface Slot {
  readonly of: "room" | "won" | "place" | "variable";
  readonly id: number;
}

export interface Write extends Slot {
  /** The new value, from the old one. */
  readonly to: (value: number) => number;
  /** A variable whose value `to` is given instead. */
  readonly from?: number;
}

export interface EffectKind {
  /** What the editor's forms call it. */
  readonly title: string;
  /**
   * Each word in braces is an operand: a thing, an item, a room, a sound, an ending, a variable,
   * a value of the first variable, or a number.
   */
  readonly form: string;
  readonly example: string;
  readonly summary: string;
  /** On a thing's own line, it works the first time only. */
  readonly isOnce: boolean;
  /** Operands are indexes into the game's lists. `values` gives the names of a variable's values. */
  does(
    first: number,
    second: number,
    values: (variable: number) => readonly string[],
  ): Write | { readonly sound: number };
}

type Values = readonly string[];
/** Many lines may copy between the same two variables. */
const known = new WeakMap<Values, Map<Values, number[]>>();

/** Where each of the source's values stands among the target's, or -1. */
function positionsIn(target: Values, source: Values): number[] {
  const bySource = known.get(target) ?? new Map<Values, number[]>();
  let positions = bySource.get(source);
  if (positions === undefined) {
    const byKey = new Map(target.map((name, value) => [plainKey(name), value]));
    positions = source.map((name) => byKey.get(plainKey(name)) ?? -1);
    known.set(target, bySource.set(source, positions));
  }
  return positions;
}

/** Effects happen in this order, however they are written. */
export const EFFECTS = {
  show: {
    title: "Show",
    form: "{thing}",
    example: "stairs",
    summary: "Shows a thing, even one that was used up.",
    isOnce: true,
    does: (id) => ({ of: "place", id, to: (place) => (place === GONE ? IN_ROOM : place) }),
  },
  give: {
    title: "Give the player",
    form: "+{item}",
    example: "+coin",
    summary: "Puts an item in the inventory.",
    isOnce: true,
    does: (id) => ({ of: "place", id, to: () => CARRIED }),
  },
  hide: {
    title: "Hide",
    form: "-{thing}",
    example: "-rug",
    summary: "Hides a thing.",
    isOnce: true,
    does: (id) => ({ of: "place", id, to: () => GONE }),
  },
  set: {
    title: "Set a variable",
    form: "{variable}={value}",
    example: "power=on",
    summary: "Gives a variable one of its values.",
    isOnce: true,
    does: (id, value) => ({ of: "variable", id, to: () => value }),
  },
  next: {
    title: "Switch to the next value",
    form: "{variable}=next",
    example: "dial=next",
    summary: "Goes on to the next value, and from the last to the first.",
    isOnce: true,
    does: (id, _, values) => ({ of: "variable", id, to: (old) => (old + 1) % values(id).length }),
  },
  previous: {
    title: "Switch to the previous value",
    form: "{variable}=previous",
    example: "dial=previous",
    summary: "Goes back a value, and from the first to the last.",
    isOnce: true,
    does: (id, _, values) => ({ of: "variable", id, to: (old) => (old || values(id).length) - 1 }),
  },
  add: {
    title: "Count up",
    form: "{variable}+={number}",
    example: "coins+=1",
    summary: "Counts up, and stops at the last value.",
    isOnce: true,
    does: (id, count, values) => ({
      of: "variable",
      id,
      to: (old) => Math.min(old + count, values(id).length - 1),
    }),
  },
  subtract: {
    title: "Count down",
    form: "{variable}-={number}",
    example: "coins-=1",
    summary: "Counts down, and stops at the first value.",
    isOnce: true,
    does: (id, count) => ({ of: "variable", id, to: (old) => Math.max(old - count, 0) }),
  },
  copy: {
    title: "Copy a variable",
    form: "{variable}={variable}",
    example: "left=right",
    summary: "Gives the first variable the value that the second had before this line.",
    isOnce: true,
    does(id, from, values) {
      const copies = positionsIn(values(id), values(from));
      return { of: "variable", id, from, to: (value) => copies[value] ?? -1 };
    },
  },
  sound: {
    title: "Play a sound",
    form: "~{sound}",
    example: "~chime",
    summary: "Plays a sound.",
    isOnce: false,
    does: (sound) => ({ sound }),
  },
  win: {
    title: "Win the game",
    form: "!win",
    example: "!win",
    summary: "Wins the game, as does showing a thing named winner.",
    isOnce: false,
    does: () => ({ of: "won", id: 0, to: () => 1 }),
  },
  end: {
    title: "Win with an ending",
    form: "!{ending}",
    example: "!rescued",
    summary: "Wins the game, with the words and picture of that ending: line.",
    isOnce: false,
    does: (ending) => ({ of: "won", id: ending + 1, to: () => 1 }),
  },
  go: {
    title: "Go to a room",
    form: ">{room}",
    example: ">cellar",
    summary: "Goes to another room.",
    isOnce: false,
    does: (room) => ({ of: "room", id: 0, to: () => room }),
  },
} as const satisfies Record<string, EffectKind>;

export type Verb = keyof typeof EFFECTS;
export const VERBS = Object.keys(EFFECTS) as Verb[];

export interface Effect {
  readonly verb: Verb;
  readonly operands: readonly number[];
}
