import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { tmpdir } from "node:os";
import type { Job, Observation, Setup } from "./protocol";

const HEAP_MB = 96;
/** For what the child's own time limit cannot interrupt. */
const SILENCE_MS = 15_000;
const LONGEST_ANSWER = 100_000;

/** Node's permission model, with nothing granted: no files, no processes, no workers, no add-ons. */
export function sandboxFlags(): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    isStable ? "--permission" : "--experimental-permission",
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${HEAP_MB}`,
    "--no-warnings",
  ];
}

/** Runs jobs in a child process, one at a time, and starts a new one whenever it dies. */
export class Sandbox {
  private child: ChildProcessWithoutNullStreams | null;
  private isSetUp: boolean = false;

  /** The process starts at once, so that it is ready by the time the code is compiled. */
  constructor(private readonly childSource: string) {
    this.child = this.start();
  }

  run(setup: Setup, job: Job): Promise<Observation> {
    const child = (this.child ??= this.start());
    if (!this.isSetUp) child.stdin.write(`${JSON.stringify(setup)}\n`);
    this.isSetUp = true;
    child.stdin.write(`${JSON.stringify(job)}\n`);

    return new Promise((resolve, reject) => {
      let [answer, complaint] = ["", ""];
      const finish = (observation: Observation): void => {
        clearTimeout(timer);
        child.stdout.off("data", onAnswer);
        child.stderr.off("data", onComplaint);
        child.off("close", onClose).off("error", reject);
        // After a stop the heap may be full of what the stopped code left.
        if (observation.kind === "stopped") this.close();
        resolve(observation);
      };
      const onAnswer = (chunk: string): void => {
        answer += chunk;
        if (answer.endsWith("\n") || answer.length > LONGEST_ANSWER)
          finish(parseObservation(answer));
      };
      const onComplaint = (chunk: string): void => {
        complaint = (complaint + chunk).slice(0, LONGEST_ANSWER);
      };
      const onClose = (): void =>
        finish({
          kind: "stopped",
          reason: /memory|invalid size/i.test(complaint) ? "memory" : "crash",
        });
      const timer = setTimeout(() => finish({ kind: "stopped", reason: "time" }), SILENCE_MS);
      child.stdout.on("data", onAnswer);
      child.stderr.on("data", onComplaint);
      child.on("close", onClose).on("error", reject);
    });
  }

  close(): void {
    this.child?.kill("SIGKILL");
    this.child = null;
  }

  private start(): ChildProcessWithoutNullStreams {
    const args = [...sandboxFlags(), "--eval", this.childSource];
    const child = spawn(process.execPath, args, { env: {}, cwd: tmpdir() });
    child.stdout.setEncoding("utf8");
    child.stderr.setEncoding("utf8");
    // A death shows as "close"; these only keep it from being an uncaught error here.
    child.stdin.on("error", () => {});
    child.on("error", () => {});
    child.on("close", () => {
      if (this.child === child) this.child = null;
    });
    this.isSetUp = false;
    return child;
  }
}

/** Student code shares a context with what writes the answer, so its shape is not trusted. */
function parseObservation(line: string): Observation {
  try {
    const sent = JSON.parse(line) as Observation;
    if (sent.kind === "stopped") {
      return { kind: "stopped", reason: sent.reason === "time" ? "time" : "crash" };
    }
    const frames = sent.frames.slice(0, 100).map(({ x, y, pressed }) => ({
      x: Number(x),
      y: Number(y),
      pressed: pressed === true,
    }));
    if (sent.kind === "result") return { kind: "result", shown: String(sent.shown), frames };
    return { kind: "error", message: String(sent.message), stack: String(sent.stack), frames };
  } catch {
    return { kind: "stopped", reason: "crash" };
  }
}
