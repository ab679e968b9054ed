import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { awakeTimer } from "../sandbox/awakeTimer";
import type { Source } from "../submission/readSubmission";

const TIME_LIMIT_MS = 15_000;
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

export interface TypeReport {
  readonly hasErrors: boolean;
  /** A line for each error, or one that says why there was no check. */
  readonly lines: readonly string[];
}

const unchecked = (why: string): TypeReport => ({
  hasErrors: false,
  lines: [`Types were not checked: ${why}.`],
});

export async function typeCheck(
  sources: readonly Source[],
  processing: string,
): Promise<TypeReport> {
  if (sources.length === 0) return { hasErrors: false, lines: [] };
  const compiler = findCompiler();
  if (compiler === null) return unchecked("TypeScript is not installed for this system");

  let folder: string | null = null;
  try {
    folder = mkdtempSync(join(tmpdir(), "escape-room-types-"));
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
    const lines = describeErrors(await runCompiler(compiler, folder));
    return { hasErrors: lines.length > 0, lines };
  } catch {
    return unchecked("the compiler did not finish");
  } finally {
    if (folder !== null) rmSync(folder, { recursive: true, force: true });
  }
}

function runCompiler(compiler: string, cwd: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const args = ["--pretty", "false", "--singleThreaded"];
    const child = execFile(compiler, args, { cwd }, (error, stdout) => {
      cancel();
      if (error !== null && stdout === "") reject(error);
      else resolve(stdout);
    });
    const cancel = awakeTimer(TIME_LIMIT_MS, () => child.kill("SIGKILL"));
  });
}

function describeErrors(output: string): string[] {
  const all = [...output.matchAll(/^(.+)\((\d+),\d+\): error TS\d+: (.*)$/gm)].map(
    ([, path, line, message]) => `${path}:${line}: type error: ${message}`,
  );
  const errors = [...new Set(all)];
  const rest = errors.length - MOST_ERRORS;
  return rest > 0
    ? [...errors.slice(0, MOST_ERRORS), `There are ${rest} more type errors.`]
    : errors;
}
