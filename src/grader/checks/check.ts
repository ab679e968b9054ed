// A check is plain data, so that it runs in either language. docs/checks.md describes each step.
import type { ClassName, GAME, Language } from "../assignment";
import type { Mouse } from "./mouse";

/** An argument. Text that starts with "$" stands for the object of that name. */
export type Argument = string | number | boolean | null;

/** What can be expected. An object is expected as "the <its name>". */
export type Value = Argument | readonly Value[];

/** `DropSpy(name, x, y, action)` is a DraggableThing whose drop() returns the action. */
export const HELPERS = ["DropSpy", "List", "PApplet"] as const;
export type Creatable = ClassName | (typeof HELPERS)[number];

export type Sight =
  | "printed"
  | "messages"
  | "warnings"
  | "drawn"
  | "things"
  | "visible"
  | "background"
  | "loaded"
  | "read"
  | "sizes"
  | "calls"
  | "parent"
  | "contents";

export type Step =
  | { readonly pictures: Readonly<Record<string, readonly [width: number, height: number]>> }
  | { readonly room: string | null }
  | { readonly create: string; readonly class: Creatable; readonly args?: readonly Argument[] }
  | { readonly call: string; readonly args?: readonly Argument[]; readonly expect?: Value }
  | { readonly play: readonly string[]; readonly mouse: readonly Mouse[]; readonly expect?: Value }
  | { readonly watch: string; readonly keep?: string }
  | { readonly observe: Sight; readonly of?: string; readonly expect: Value };

/** One experiment, on classes that are loaded afresh for it. */
export interface Case {
  readonly steps: readonly Step[];
  /** For a rule that only one language has. */
  readonly only?: Language;
}

/** One rule of the assignment. It earns its points only if all its cases pass. */
export interface Rule {
  /** The assignment's step and a count, such as "4.2". A released number never changes its rule. */
  readonly number: string;
  readonly of: ClassName | typeof GAME;
  readonly title: string;
  readonly points: number;
  readonly sentence: string;
  /** Earlier checks whose behaviour the cases take for granted. */
  readonly needs?: readonly string[];
  readonly cases: readonly Case[];
}

export interface Check extends Rule {
  readonly half: "online" | "offline";
}

export function inHalf(half: Check["half"], rules: readonly Rule[]): Check[] {
  return rules.map((rule) => ({ ...rule, half }));
}

/** The assignment's step that a check belongs to. */
export function stepOf({ number }: Rule): string {
  return number.replace(/\..*/, "");
}

/** Puts 4.9 before 4.10. */
export function rankOf({ number }: Rule): number {
  const [step = 0, count = 0] = number.split(".").map(Number);
  return step * 1000 + count;
}
