import type { Point } from "../room/game/geometry";
import type { Command } from "../rules/Command";

/** A move as it was made: one press and its release. */
export interface Step {
  readonly commands: readonly Command[];
  /** The draggable things that it carries off to a free spot. */
  readonly aside: readonly number[];

  /** "use" works a control; "move" does nothing but carry things aside. */
  readonly kind: "click" | "use" | "say" | "back" | "take" | "drop" | "move";
  /** Each thing that acts, with what it is dropped on. The step is about the first. */
  readonly parts: readonly { readonly thing: number; readonly target: number | null }[];
  readonly room: number;
  /** Where to press, if other things lie there too. */
  readonly point: Point | null;
  /** The line that it sets off first. */
  readonly source: { readonly room: number; readonly line: number };
  /** The rules that acted, and what they printed. */
  readonly rules: readonly number[];
  readonly messages: readonly string[];
  /** What those show, even if it was there already. */
  readonly shown: readonly number[];
  readonly gone: readonly number[];
  /** The author's variables that it changed. */
  readonly set: readonly { readonly name: string; readonly value: string }[];
  readonly destination: number | null;
}
