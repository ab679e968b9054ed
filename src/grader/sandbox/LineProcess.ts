import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { awakeTimer } from "./awakeTimer";

export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** A line, or why none came and what the process had written to its error stream. */
export type Reply =
  | { readonly line: string }
  | { readonly line: null; readonly why: "silence" | "death"; readonly complaint: string };

const LONGEST_REPLY = 32 * 2 ** 20;
const LONGEST_COMPLAINT = 10_000;

/** A child process that answers each line with one line. It is killed when it fails to. */
export class LineProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private received: string = "";
  private complaint: string = "";
  private isDead: boolean = false;
  private settle: ((reply: Reply) => void) | null = null;
  /** Is fulfilled once the process has let go of its files. */
  readonly ended: Promise<void>;

  constructor({ command, args, cwd, env }: Launch) {
    this.child = spawn(command, args, { cwd, env });
    this.child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.receive(chunk));
    this.child.stderr.setEncoding("utf8").on("data", (chunk: string) => this.complain(chunk));
    this.child.on("error", (error) => this.complain(error.message));
    // A death shows as "close"; this only keeps it from being an uncaught error.
    this.child.stdin.on("error", () => {});
    this.ended = new Promise((resolve) => {
      this.child.on("close", () => (this.giveUp("death"), resolve()));
    });
  }

  ask(line: string, patienceMs: number): Promise<Reply> {
    return new Promise((resolve) => {
      const cancel = awakeTimer(patienceMs, () => this.giveUp("silence"));
      this.settle = (reply) => {
        cancel();
        this.settle = null;
        resolve(reply);
      };
      if (this.isDead) this.giveUp("death");
      else this.child.stdin.write(`${line}\n`);
    });
  }

  kill(): void {
    this.isDead = true;
    this.child.kill("SIGKILL");
  }

  private receive(chunk: string): void {
    this.received += chunk;
    if (this.received.length > LONGEST_REPLY) return this.giveUp("death");
    if (!chunk.endsWith("\n")) return;
    const line = this.received.trimEnd();
    this.received = "";
    this.settle?.({ line });
  }

  private complain(text: string): void {
    this.complaint = (this.complaint + text).slice(0, LONGEST_COMPLAINT);
  }

  private giveUp(why: "silence" | "death"): void {
    this.kill();
    this.settle?.({ line: null, why, complaint: this.complaint });
  }
}
