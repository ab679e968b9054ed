import type { ClassName } from "../assignment";
import type { Mouse } from "../checks/mouse";

/** CommonJS source by module name, which is a file's name in lower case without its extension. */
export type Modules = Readonly<Record<string, string>>;

/** The first line that the child process is sent. */
export interface Setup {
  readonly harness: string;
  readonly own: Modules;
  readonly standIns: Modules;
}

/** Each later line asks for one case. */
export interface Job {
  readonly check: string;
  readonly caseIndex: number;
  /** The classes for which the reference's stand in. */
  readonly replaced: readonly ClassName[];
}

/** The child's answer. It holds what happened; whether that is right is for the parent to say. */
export type Observation =
  | { readonly kind: "result"; readonly shown: string; readonly frames: readonly Mouse[] }
  | {
      readonly kind: "error";
      readonly message: string;
      readonly stack: string;
      readonly frames: readonly Mouse[];
    }
  | { readonly kind: "stopped"; readonly reason: "time" | "memory" | "crash" };

/** Where the harness waits in a new context, until the child takes it away. */
export const HARNESS_GLOBAL = "harness";
/** A function in the context that runs the chosen case once, and returns an Observation as JSON. */
export const RUN_GLOBAL = "runChosenCase";

export interface Harness {
  define(name: string, factory: unknown): void;
  choose(check: string, caseIndex: number): void;
}

export function moduleNameOf(path: string): string {
  return path
    .replace(/^.*[\\/]/, "")
    .replace(/\.[jt]s$/i, "")
    .toLowerCase();
}
