// Runs inside the context, beside the student's code.
import type { Event, Job } from "../sandbox/protocol";
import { Interpreter } from "./Interpreter";
import { type Harness, HARNESS_GLOBAL, RUN_GLOBAL } from "./messages";
import { classLoader, type Factory } from "./modules";
import { Recorder } from "./Recorder";
import { CAUGHT_GLOBAL } from "./reportCatches";

/** These allocate outside the heap, where the memory limit does not reach. */
const UNMETERED = /^(\w+Array|\w*ArrayBuffer|DataView|WebAssembly|Atomics|Intl)$/;

const factories = new Map<string, Factory>();
let chosen: string | null = null;

function run({ instructions }: Job): readonly Event[] {
  const recorder = new Recorder();
  let loading = 0;
  // What a file prints as it loads is no part of any class's behaviour.
  const log = (...values: unknown[]): void =>
    recorder.write(loading > 0 ? "aside" : "print", values);
  const warn = (...values: unknown[]): void => recorder.write("aside", values);
  Object.assign(console, { log, info: log, debug: warn, warn, error: warn });
  Reflect.set(globalThis, CAUGHT_GLOBAL, (error: unknown) => recorder.caught(error));

  const interpreter = new Interpreter(
    classLoader(factories, (change) => (loading += change)),
    recorder,
  );
  instructions.every((instruction) => recorder.attempt(() => interpreter.perform(instruction)));
  return recorder.events;
}

const harness: Harness = {
  define: (name, factory) => void factories.set(name, factory as Factory),
  // This runs with no time limit, so it must call nothing that student code could have replaced.
  choose: (job) => void (chosen = job),
};
Reflect.set(globalThis, HARNESS_GLOBAL, harness);
Object.defineProperty(globalThis, RUN_GLOBAL, {
  value(): string {
    const job = chosen;
    chosen = null;
    if (job === null) throw new Error("No job has been chosen.");
    return JSON.stringify(run(JSON.parse(job) as Job));
  },
});

for (const name of Object.getOwnPropertyNames(globalThis)) {
  if (UNMETERED.test(name)) Reflect.deleteProperty(globalThis, name);
}
// Otherwise printing a stand-in class would print the solution.
Function.prototype.toString = (): string => "function () { [hidden] }";
