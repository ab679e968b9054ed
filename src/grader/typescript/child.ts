// The process in which student code runs. It does so in a context with nothing of Node's in it.
import { createInterface } from "node:readline";
import { constants, type Context, createContext, Script } from "node:vm";
import { moduleNameOf } from "../assignment";
import { type Event, type Job, READY } from "../sandbox/protocol";
import { type Harness, HARNESS_GLOBAL, type Modules, RUN_GLOBAL, type Setup } from "./messages";

/** A correct case takes about a millisecond. */
const PROCESSOR_MS = 250;

interface Bench {
  readonly context: Context;
  readonly harness: Harness;
}

function compile(modules: Modules, prefix: string): Map<string, Script> {
  const scripts = new Map<string, Script>();
  for (const [name, code] of Object.entries(modules)) {
    const wrapped = `(function (module, exports, require) { "use strict";\n${code}\n})`;
    try {
      scripts.set(name, new Script(wrapped, { filename: prefix + name, lineOffset: -1 }));
    } catch {
      // Left out, it is reported as not compiling wherever it is needed.
    }
  }
  return scripts;
}

function stopped(reason: "time" | "crash"): string {
  return JSON.stringify([["stopped", reason]] satisfies Event[]);
}

function createRunner(setup: Setup): (job: string) => string {
  const harnessScript = new Script(setup.harness, { filename: "harness" });
  const own = compile(setup.own, "own:");
  const standIns = compile(setup.standIns, "reference:");

  const runChosenJob = new Script(`${RUN_GLOBAL}()`);
  /** One for each mix of classes, so that what one class does to the globals harms no other. */
  const benches = new Map<string, Bench>();

  function createBench(replaced: Job["replaced"]): Bench {
    const context = createContext(constants.DONT_CONTEXTIFY, {
      codeGeneration: { strings: false, wasm: false },
      microtaskMode: "afterEvaluate",
    });
    harnessScript.runInContext(context);
    const harness = context[HARNESS_GLOBAL] as Harness;
    Reflect.deleteProperty(context, HARNESS_GLOBAL);
    const scripts = new Map(own);
    for (const name of replaced.map(moduleNameOf)) {
      const standIn = standIns.get(name);
      if (standIn !== undefined) scripts.set(name, standIn);
    }
    for (const [name, script] of scripts) harness.define(name, script.runInContext(context));
    return { context, harness };
  }

  benches.set("", createBench([]));

  return (job) => {
    const { replaced } = JSON.parse(job) as Job;
    const bench = benches.get(replaced.join()) ?? createBench(replaced);
    benches.set(replaced.join(), bench);
    // The clock also runs while we are suspended or wait our turn, so only processor time convicts.
    for (let timeout = PROCESSOR_MS + 50; ; timeout *= 2) {
      const [start, usage] = [performance.now(), process.cpuUsage()];
      try {
        bench.harness.choose(job);
        const options = { timeout, displayErrors: false };
        const answer: unknown = runChosenJob.runInContext(bench.context, options);
        return typeof answer === "string" && !/[\r\n]/.test(answer) ? answer : stopped("crash");
      } catch {
        if (performance.now() - start < timeout - 2) return stopped("crash");
        const { user, system } = process.cpuUsage(usage);
        if ((user + system) / 1000 >= PROCESSOR_MS) return stopped("time");
      }
    }
  };
}

process.on("unhandledRejection", () => {});

let run: ((job: string) => string) | null = null;
createInterface({ input: process.stdin }).on("line", (line) => {
  const answer = run === null ? READY : run(line);
  run ??= createRunner(JSON.parse(line) as Setup);
  process.stdout.write(`${answer}\n`);
});
