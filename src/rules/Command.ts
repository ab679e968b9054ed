import type { Rule } from "./Rule";

export interface Held {
  readonly thing: number;
  /** What it overlaps when it is let go, there or not, with the likeliest target first. */
  readonly over: readonly number[];
}

/** Something that the player does. Things are given from back to front. */
export type Command =
  /** `under` has the hidden things too: one may appear, and take the same press. */
  | { readonly do: "press"; readonly under: readonly number[] }
  /** Lets go of a draggable thing or a carried item without having moved it. */
  | { readonly do: "tap"; readonly thing: number }
  /** Does what a control asks: gives its code, its angle, its size or its score. */
  | { readonly do: "solve"; readonly thing: number }
  /** Picks one of a thing's options, counted in the order of their lines. */
  | { readonly do: "say"; readonly thing: number; readonly option: number }
  /** Leaves a thing's close-up. */
  | { readonly do: "back"; readonly thing: number }
  | { readonly do: "drop"; readonly held: readonly Held[] };

/** What came of a command, in order. */
export type Event =
  /** Its message is due. */
  | { readonly is: "act"; readonly rule: Rule }
  /** The press is now this thing's: it follows the pointer, or opens its panel. */
  | { readonly is: "grab"; readonly thing: number }
  /** It joins its room's list at once, as in the assignment, even if it is there already. */
  | { readonly is: "reveal"; readonly thing: number }
  /** Its place is another. */
  | { readonly is: "place"; readonly thing: number; readonly place: number }
  | { readonly is: "sound"; readonly name: string }
  /** A door may lead to the room that the player is in. */
  | { readonly is: "enter"; readonly room: number };
