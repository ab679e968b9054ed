import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { causeOf } from "../causeOf";
import { GraderError } from "../GraderError";
import { oneLine } from "../oneLine";
import { LineProcess } from "../sandbox/LineProcess";
import type { Jdk } from "./jdk";
import { jvm } from "./jvm";
import { lineOf } from "./wire";

export interface JavaKit {
  /** The grader's own Java sources, by path. */
  readonly tools: Readonly<Record<string, string>>;
  /** The source of each class that can stand in for a student's, by class name. */
  readonly standIns: Readonly<Record<string, string>>;
}

export type SourceRow = readonly [name: string, text: string, isGraded: boolean];
export type ClassFile = readonly [name: string, base64: string];
export type Problem = readonly [name: string, line: number, message: string];

/** See `Build.java`. */
export type Build = readonly [
  classes: readonly ClassFile[],
  faults: readonly Problem[],
  clashes: readonly Problem[],
  helperFaults: readonly Problem[],
];

const HEAP_MB = 192;
const PATIENCE_MS = 120_000;

/** One warm Java compiler for all submissions. It runs no student code. */
export class CompileServer {
  /** Its tools/ holds the grader's own classes, once `standIns()` has answered. */
  readonly folder: string;
  private running: { child: LineProcess; standIns: Promise<readonly ClassFile[]> } | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly jdk: Jdk,
    private readonly kit: JavaKit,
  ) {
    try {
      this.folder = mkdtempSync(join(tmpdir(), "escape-room-java-"));
      process.once("exit", this.removeFolder);
      for (const [path, text] of Object.entries(kit.tools)) {
        mkdirSync(dirname(join(this.folder, path)), { recursive: true });
        writeFileSync(join(this.folder, path), text);
      }
    } catch (error) {
      throw new GraderError(`${tmpdir()}: cannot write there: ${causeOf(error)}.`);
    }
  }

  standIns(): Promise<readonly ClassFile[]> {
    return this.started().standIns;
  }

  /** One at a time. The machine too can kill a process, so there is a second try. */
  compile(sources: readonly SourceRow[]): Promise<Build> {
    const attempt = async (): Promise<Build> => {
      const { child, standIns } = this.started();
      await standIns;
      return this.ask(child, sources);
    };
    const build = this.queue.then(attempt).catch(attempt);
    this.queue = build.catch(() => {});
    return build;
  }

  async close(): Promise<void> {
    this.running?.child.kill();
    await this.running?.child.ended;
    process.off("exit", this.removeFolder);
    this.removeFolder();
  }

  private readonly removeFolder = (): void =>
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });

  private started(): NonNullable<CompileServer["running"]> {
    if (this.running !== null) return this.running;
    const { tools, standIns } = this.kit;
    const inPackages = Object.keys(tools).filter((path) => path.includes("/"));
    const options = ["-d", "tools", "-proc:none", "-XDstringConcat=inline", ...inPackages];
    const child = new LineProcess(
      jvm(this.jdk, this.folder, HEAP_MB, ["Bootstrap.java", ...options]),
    );
    const sources = Object.entries({ ...standIns, DropSpy: tools["DropSpy.java"] ?? "" });
    const rows = sources.map(([name, text]): SourceRow => [name, text, true]);
    return (this.running = { child, standIns: this.ask(child, rows) });
  }

  private async ask<Answer>(child: LineProcess, sources: readonly SourceRow[]): Promise<Answer> {
    const reply = await child.ask(lineOf(sources), PATIENCE_MS);
    if (reply.line !== null) return JSON.parse(reply.line) as Answer;
    this.running = null;
    const lines = reply.complaint.split("\n").filter((line) => /^\S/.test(line));
    const said = oneLine(lines.at(-1) ?? "").slice(0, 300);
    throw new GraderError(`The Java compiler (${this.jdk.java}) did not finish. ${said}`.trim());
  }
}
