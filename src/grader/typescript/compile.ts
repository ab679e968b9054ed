import { SourceMap, type SourceMapPayload } from "node:module";
import { transform, type TransformFailure } from "esbuild";
import type { Submission } from "../submission/readSubmission";
import type { Modules } from "./messages";
import { NAMED_CATCHES, reportCatches } from "./reportCatches";

export interface Compiled {
  readonly modules: Modules;
  /** Why a module cannot be run. */
  readonly faults: ReadonlyMap<string, string>;
  placeIn(stack: string): string | null;
}

/** Strips the types from each file by itself, so that an error in one touches no other. */
export async function compile({ sources, absences }: Submission): Promise<Compiled> {
  const modules = new Map<string, string>();
  const maps = new Map<string, string>();
  const faults = new Map(absences);
  const results = await Promise.allSettled(
    [...sources.values()].map(({ text }) =>
      transform(text, {
        loader: "ts",
        format: "cjs",
        target: "es2022",
        sourcemap: "external",
        sourcesContent: false,
        supported: { "dynamic-import": false, ...NAMED_CATCHES },
        logLevel: "silent",
      }),
    ),
  );
  [...sources].forEach(([name, { path }], index) => {
    const result = results[index];
    if (result?.status === "fulfilled") {
      modules.set(name, reportCatches(result.value.code));
      maps.set(name, result.value.map);
      return;
    }
    const [error] = (result?.reason as Partial<TransformFailure>).errors ?? [];
    // Anything but a complaint about the code is the grader's failure, and must not cost points.
    if (!error?.location) throw result?.reason;
    faults.set(name, `${path}:${error.location.line}: does not compile: ${error.text}`);
  });

  function placeIn(stack: string): string | null {
    const [, name = "", line, column] = /own:([^:\s]+):(\d+):(\d+)/.exec(stack) ?? [];
    const map = maps.get(name);
    if (map === undefined) return null;
    const sourceMap = new SourceMap(JSON.parse(map) as SourceMapPayload);
    const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
    return "originalLine" in entry ? `${sources.get(name)?.path}:${entry.originalLine + 1}` : null;
  }

  return { modules: Object.fromEntries(modules), faults, placeIn };
}
