// Runs inside the context, beside the student's code.
import * as processing from "../../core/processing";
import { CLASS_NAMES } from "../assignment";
import type { Case, Check } from "../checks/check";
import { show } from "../show";
import { type Classes, Lab } from "./Lab";
import {
  type Harness,
  HARNESS_GLOBAL,
  moduleNameOf,
  type Observation,
  RUN_GLOBAL,
} from "./protocol";

interface Module {
  exports: Record<string, unknown>;
}
type Factory = (module: Module, exports: object, require: (path: string) => object) => void;

/** These allocate outside the heap, where the memory limit does not reach. */
const UNMETERED = /^(\w+Array|\w*ArrayBuffer|DataView|WebAssembly|Atomics|Intl)$/;

export function installHarness(checks: readonly Check[]): void {
  const factories = new Map<string, Factory>();
  // Student code can replace any built-in method, so finding a case later must call none.
  const runs = Object.create(null) as Record<string, Case["run"] | undefined>;
  for (const { number, cases } of checks) {
    cases.forEach(({ run }, index) => (runs[`${number}/${index}`] = run));
  }

  let chosen: Case["run"] | undefined;
  function runChosenCase(): string {
    const run = chosen;
    chosen = undefined;
    if (run === undefined) throw new Error("No case has been chosen.");
    let loading = 0;
    const lab = new Lab(classesFrom(factories, (change) => (loading += change)));
    // What a file prints as it loads is no part of any class's behaviour.
    sendOutputTo((line) => loading === 0 && lab.print(line));
    return JSON.stringify(observe(lab, run));
  }

  const harness: Harness = {
    define: (name, factory) => void factories.set(name, factory as Factory),
    choose: (check, caseIndex) => void (chosen = runs[`${check}/${caseIndex}`]),
  };
  Reflect.set(globalThis, HARNESS_GLOBAL, harness);
  Object.defineProperty(globalThis, RUN_GLOBAL, { value: runChosenCase });

  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (UNMETERED.test(name)) Reflect.deleteProperty(globalThis, name);
  }
  // Otherwise printing a stand-in class would print the solution.
  Function.prototype.toString = (): string => "function () { [hidden] }";
}

function observe(lab: Lab, run: (lab: Lab) => unknown): Observation {
  const { frames } = lab;
  try {
    const shown = show(run(lab));
    if (lab.breach === null) return { kind: "result", shown, frames };
    return { kind: "error", message: lab.breach, stack: "", frames };
  } catch (error) {
    const stack = error instanceof Error ? String(error.stack).slice(-4000) : "";
    return { kind: "error", message: lab.breach ?? String(error).slice(0, 500), stack, frames };
  }
}

function sendOutputTo(write: (line: string) => void): void {
  const print = (...values: unknown[]): void =>
    write(values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));
  Object.assign(console, { log: print, info: print });
}

/** Each case loads a class afresh when it first needs it, so that a broken file harms no other. */
function classesFrom(
  factories: ReadonlyMap<string, Factory>,
  onLoading: (change: 1 | -1) => void,
): Classes {
  const modules = new Map<string, Module>([["processing", { exports: { ...processing } }]]);

  function require(path: string): Record<string, unknown> {
    const name = moduleNameOf(path);
    if (!path.startsWith(".")) {
      throw new Error(
        `Importing "${path}" is outside the contract. Use ./processing and your own files.`,
      );
    }
    let module = modules.get(name);
    if (module === undefined) {
      const factory = factories.get(name);
      if (factory === undefined) throw new Error(`"${path}" is missing, or does not compile.`);
      module = { exports: {} };
      modules.set(name, module);
      onLoading(1);
      factory(module, module.exports, require);
      onLoading(-1);
    }
    return module.exports;
  }

  const classes = {};
  for (const name of CLASS_NAMES) {
    const get = (): unknown => {
      const exported = require(`./${name}`)[name];
      if (typeof exported === "function") return exported;
      throw new Error(`${name}.ts must have "export class ${name}".`);
    };
    Object.defineProperty(classes, name, { get });
  }
  return classes as Classes;
}
