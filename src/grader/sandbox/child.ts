// The process in which student code runs. It does so in a context with nothing of Node's in it.
import { createInterface } from "node:readline";
import { constants, type Context, createContext, Script } from "node:vm";
import {
  type Harness,
  HARNESS_GLOBAL,
  type Job,
  moduleNameOf,
  type Modules,
  type Observation,
  RUN_GLOBAL,
  type Setup,
} from "./protocol";

/** A correct case takes about a millisecond. */
const PROCESSOR_MS = 250;
const LONGEST_WAIT_MS = 5000;
const LONGEST_ANSWER = 50_000;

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
  return JSON.stringify({ kind: "stopped", reason } satisfies Observation);
}

function createRunner(setup: Setup): (job: Job) => string {
  const harnessScript = new Script(setup.harness, { filename: "harness" });
  const own = compile(setup.own, "own:");
  const standIns = compile(setup.standIns, "reference:");

  const runChosenCase = new Script(`${RUN_GLOBAL}()`);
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

  function attempt({ check, caseIndex, replaced }: Job, timeout: number): unknown {
    const bench = benches.get(replaced.join()) ?? createBench(replaced);
    benches.set(replaced.join(), bench);
    bench.harness.choose(check, caseIndex);
    return runChosenCase.runInContext(bench.context, { timeout, displayErrors: false });
  }

  return (job) => {
    // On a busy machine the clock runs while we wait our turn, so only processor time convicts.
    for (let timeout = PROCESSOR_MS * 1.25; timeout <= LONGEST_WAIT_MS; timeout *= 2) {
      const [start, usage] = [performance.now(), process.cpuUsage()];
      try {
        const answer = attempt(job, Math.round(timeout));
        const isOneLine =
          typeof answer === "string" && answer.length < LONGEST_ANSWER && !/[\r\n]/.test(answer);
        return isOneLine ? answer : stopped("crash");
      } catch {
        if (performance.now() - start < timeout - 2) return stopped("crash");
        const { user, system } = process.cpuUsage(usage);
        if ((user + system) / 1000 >= PROCESSOR_MS) break;
      }
    }
    return stopped("time");
  };
}

process.on("unhandledRejection", () => {});

let run: ((job: Job) => string) | null = null;
createInterface({ input: process.stdin }).on("line", (line) => {
  if (run === null) run = createRunner(JSON.parse(line) as Setup);
  else process.stdout.write(`${run(JSON.parse(line) as Job)}\n`);
});
