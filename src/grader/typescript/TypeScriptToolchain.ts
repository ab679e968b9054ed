import { tmpdir } from "node:os";
import { posix } from "node:path";
import { CLASS_NAMES, moduleNameOf } from "../assignment";
import type { Program, Toolchain } from "../Program";
import { Sandbox } from "../sandbox/Sandbox";
import type { Source, Submission } from "../submission/readSubmission";
import { compile } from "./compile";
import type { Modules, Setup } from "./messages";
import { typeCheck } from "./typeCheck";

export interface TypeScriptKit {
  readonly child: string;
  readonly harness: string;
  readonly standIns: Modules;
  readonly processing: string;
}

const HEAP_MB = 96;
const ABOUT_TYPES =
  "No points are taken for a type error as such, but it may be why a check fails.";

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

/** The other files import a later copy, such as Action-1.ts, by the name that it first had. */
function withFirstName([name, source]: readonly [string, Source]): Source[] {
  const { dir, name: written } = posix.parse(source.path);
  if (moduleNameOf(source.path) === name) return [source];
  const path = posix.join(dir, `${written.slice(0, name.length)}.ts`);
  return [source, { path, text: `export * from ${JSON.stringify(`./${written}`)};` }];
}

export class TypeScriptToolchain implements Toolchain {
  constructor(private readonly kit: TypeScriptKit) {}

  async build(submission: Submission): Promise<Program> {
    const { child, harness, standIns, processing } = this.kit;
    const args = [...sandboxFlags(), "--eval", child];
    const launch = { command: process.execPath, args, cwd: tmpdir(), env: {} };
    const sandbox = new Sandbox(launch, JSON.stringify);
    try {
      const types = typeCheck([...submission.sources].flatMap(withFirstName), processing);
      const { modules, faults, placeIn } = await compile(submission);
      const code = JSON.stringify({ harness, own: modules, standIns } satisfies Setup);
      return {
        faults: new Map(
          CLASS_NAMES.flatMap((name) => {
            const fault = faults.get(moduleNameOf(name));
            return fault === undefined ? [] : [[name, fault]];
          }),
        ),
        clash: null,
        run: (job) => sandbox.run(code, job),
        placeIn,
        isSamePath: (written, path) => written === path,
        async remarks(): Promise<readonly string[]> {
          const { hasErrors, lines } = await types;
          // Until every file compiles, type errors are mostly echoes of that.
          if (faults.size > 0) return [...faults.values()];
          return hasErrors ? [...lines, ABOUT_TYPES] : lines;
        },
        close: () => sandbox.close(),
      };
    } catch (error) {
      sandbox.close();
      throw error;
    }
  }

  async close(): Promise<void> {}
}
