// What the parent and an interpreter say to each other. No expected value goes to an interpreter.
import type { ClassName } from "../assignment";
import type { Argument } from "../checks/check";

/** The size of a picture that no instruction has named. */
export const USUAL_PICTURE = [60, 40] as const;

/** The interpreters' whole vocabulary. `Interpreter.java` has the same one. */
export type Instruction =
  | readonly ["picture", name: string, width: number, height: number]
  | readonly ["room", text: string | null]
  | readonly ["mouse", x: number, y: number, pressed: boolean]
  | readonly ["create", name: string, type: string, ...args: Argument[]]
  | readonly ["call", owner: string, method: string, ...args: Argument[]]
  | readonly ["watch", type: string, method: string, keep: string | null]
  | readonly ["is", name: string, type: string]
  | readonly ["contents", name: string];

export interface Job {
  /** The classes for which a stand-in is loaded. */
  readonly replaced: readonly ClassName[];
  readonly instructions: readonly Instruction[];
}

/** `done` ends an instruction. A `failed` or `stopped` one ends the job. */
export type Event =
  | readonly ["done", value: unknown]
  | readonly ["print", text: string]
  /** Output that is no part of the game: to the error stream, or as a file loads. */
  | readonly ["aside", text: string]
  | readonly ["read", path: string]
  | readonly ["load", path: string]
  | readonly ["image", path: string, x: number, y: number]
  | readonly ["size", width: number, height: number]
  | readonly ["enter", method: string]
  | readonly ["caught", message: string, stack: string]
  | readonly ["failed", message: string, stack: string]
  | readonly ["stopped", reason: Stop, stack?: string];

/** A `hang` is a loop that took seconds to stop; after too many, the rest is `abandoned`. */
export type Stop = "time" | "hang" | "memory" | "crash" | "abandoned";

/** The answer to the first line, which holds the code. */
export const READY = "ready";

export const MOST_EVENTS = 20_000;
export const LONGEST_TEXT = 300;
export const TOO_MUCH_OUTPUT = "It printed or drew far too much. Is there an endless loop?";
