import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Source } from "./readSubmission";

const TIME_LIMIT_MS = 5000;
const MOST_ERRORS = 10;

/** `noResolve` keeps an import from reaching any file that is not listed. */
const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  noResolve: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  target: "es2022",
  module: "preserve",
  lib: ["es2023"],
  types: [],
};
const CONSOLE = `declare var console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void>;`;

/** TypeScript's native compiler: the one written in JavaScript takes longer than all the checks. */
function findCompiler(): string | null {
  try {
    const manifest = require.resolve(
      `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
    );
    return join(dirname(manifest), "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
  } catch {
    return null;
  }
}

/** Returns a line for each type error, or one that says why there was no check. */
export async function typeCheck(sources: readonly Source[], processing: string): Promise<string[]> {
  if (sources.length === 0) return [];
  const compiler = findCompiler();
  if (compiler === null)
    return ["Types were not checked: TypeScript is not installed for this system."];

  const folder = mkdtempSync(join(tmpdir(), "escape-room-types-"));
  try {
    const files = new Map([["console.d.ts", CONSOLE]]);
    for (const { path, text } of sources) {
      files
        .set(path.replace(/ts$/i, "ts"), text)
        .set(join(dirname(path), "processing.ts"), processing);
    }
    const config = { compilerOptions: COMPILER_OPTIONS, files: [...files.keys()] };
    for (const [path, text] of files.set("tsconfig.json", JSON.stringify(config))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return describeErrors(await runCompiler(compiler, folder));
  } catch {
    return ["Types were not checked: the compiler did not finish."];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function runCompiler(compiler: string, cwd: string): Promise<string> {
  const options = { cwd, timeout: TIME_LIMIT_MS, killSignal: "SIGKILL" } as const;
  return new Promise((resolve, reject) => {
    execFile(compiler, ["--pretty", "false", "--singleThreaded"], options, (error, stdout) =>
      error !== null && stdout === "" ? reject(error) : resolve(stdout),
    );
  });
}

function describeErrors(output: string): string[] {
  const all = [...output.matchAll(/^(.+)\((\d+),\d+\): error TS\d+: (.*)$/gm)].map(
    ([, path, line, message]) => `${path}:${line}: type error, which costs nothing: ${message}`,
  );
  const errors = [...new Set(all)];
  const rest = errors.length - MOST_ERRORS;
  return rest > 0
    ? [...errors.slice(0, MOST_ERRORS), `There are ${rest} more type errors.`]
    : errors;
}
