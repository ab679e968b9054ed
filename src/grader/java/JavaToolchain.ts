import { mkdtempSync, realpathSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { CLASS_NAMES, type ClassName, moduleNameOf } from "../assignment";
import type { Program, Toolchain } from "../Program";
import {
  type Job,
  LONGEST_TEXT,
  MOST_EVENTS,
  TOO_MUCH_OUTPUT,
  USUAL_PICTURE,
} from "../sandbox/protocol";
import { Sandbox } from "../sandbox/Sandbox";
import type { Source, Submission } from "../submission/readSubmission";
import { type Build, CompileServer, type JavaKit, type Problem } from "./CompileServer";
import { findJdk, type Jdk } from "./jdk";
import { jvm } from "./jvm";
import { plainEvent, plainProblem } from "./wording";
import { lineOf, PACKAGE } from "./wire";

const HEAP_MB = 96;
const RUNNER = ["-cp", join("..", "tools"), "escaperoomgrader.run.Runner"];
const LIMITS = [...USUAL_PICTURE, MOST_EVENTS, LONGEST_TEXT, TOO_MUCH_OUTPUT];

export class JavaToolchain implements Toolchain {
  private readonly jdk: Jdk = findJdk();
  private readonly server: CompileServer;

  constructor(kit: JavaKit) {
    this.server = new CompileServer(this.jdk, kit);
  }

  async build({ sources, absences }: Submission): Promise<Program> {
    const files = new Map([...sources].map(([name, source]) => [classIn(name, source), source]));
    const standIns = await this.server.standIns();
    const folder = realpathSync(mkdtempSync(join(this.server.folder, "run-")));
    const sandbox = new Sandbox(jvm(this.jdk, folder, HEAP_MB, RUNNER), encode);
    const [classes, errors, clashes, helperErrors] = await this.compile(files).catch((error) => {
      sandbox.close();
      throw error;
    });

    const placed = ([name, line]: Problem): string => `${files.get(name)?.path}:${line}`;
    const describe = (problem: Problem): string =>
      `${placed(problem)}: does not compile: ${plainProblem(problem[2])}`;
    function faultOf(name: ClassName): string | undefined {
      const error = errors.find(([file]) => file === name);
      if (error !== undefined) return describe(error);
      if (!files.has(name)) return absences.get(moduleNameOf(name));
      const isThere = classes.some(([compiled]) => compiled === `${PACKAGE}.${name}`);
      return isThere ? undefined : `${files.get(name)?.path} has no class ${name}.`;
    }
    const faults = new Map(
      CLASS_NAMES.flatMap((name) => {
        const fault = faultOf(name);
        return fault === undefined ? [] : [[name, fault] as const];
      }),
    );
    // Students work on Windows and macOS, which forgive all this.
    const plainPath = (path: string): string =>
      resolve(folder, path.replaceAll("\\", "/")).toLowerCase();
    const code = lineOf([
      LIMITS,
      ...classes.map((file) => ["own", ...file]),
      ...standIns.map((file) => ["standIn", ...file]),
    ]);
    return {
      faults,
      clash: clashes[0] ? describe(clashes[0]) : null,
      run: async (job) => (await sandbox.run(code, job)).flatMap(plainEvent),
      placeIn(stack: string): string | null {
        const [, name = "", line] = /^(.+)\.java:(\d+)$/.exec(stack) ?? [];
        return files.has(name) ? placed([name, Number(line), ""]) : null;
      },
      isSamePath: (written, path) => plainPath(written) === plainPath(path),
      remarks: async () => [...clashes, ...(errors.length > 0 ? helperErrors : [])].map(describe),
      close: () => sandbox.close(),
    };
  }

  close(): Promise<void> {
    return this.server.close();
  }

  private async compile(files: ReadonlyMap<string, Source>): Promise<Build> {
    if (files.size === 0) return [[], [], [], []];
    const isGraded = (name: string): boolean => CLASS_NAMES.some((one) => one === name);
    return this.server.compile([...files].map(([name, { text }]) => [name, text, isGraded(name)]));
  }
}

/** The class that a file should hold, though it may be a numbered copy or in another case. */
function classIn(module: string, { path }: Source): string {
  const graded = CLASS_NAMES.find((name) => moduleNameOf(name) === module);
  return graded ?? posix.basename(path).slice(0, module.length);
}

function encode({ replaced, instructions }: Job): string {
  return lineOf([["replaced", ...replaced], ...instructions]);
}
