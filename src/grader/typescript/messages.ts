// What passes between the parent, the child process and the context that holds the student's code.

/** CommonJS source by module name. */
export type Modules = Readonly<Record<string, string>>;

/** The first line that the child process is sent. Each later one is a Job. */
export interface Setup {
  readonly harness: string;
  readonly own: Modules;
  readonly standIns: Modules;
}

/** Where the harness waits in a new context, until the child takes it away. */
export const HARNESS_GLOBAL = "harness";
/** A function in the context that runs the chosen job once, and returns its events as JSON. */
export const RUN_GLOBAL = "runChosenJob";

export interface Harness {
  define(name: string, factory: unknown): void;
  choose(job: string): void;
}
