import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import gatherWords from "./gatherWords.js";

// The source cannot be bundled without them.
gatherWords();

export const root = join(import.meta.dirname, "..");

/** Lets a script use the exports of TypeScript files, given by their paths from the root. */
export function importSource(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    platform: "node",
    packages: "external",
    write: false,
  });
  const module = { exports: {} };
  const run = new Function("module", "require", "__dirname", outputFiles[0].text);
  run(module, createRequire(import.meta.url), join(root, "dist"));
  return module.exports;
}
