// Writes dist/. With --quick it builds only what playing needs.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { buildPages } from "./build/pages.mjs";
import { workerSources } from "./build/workers.mjs";
import { root } from "./importSource.mjs";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
process.chdir(root);
if (!quick) rmSync("dist", { recursive: true, force: true });
mkdirSync("dist", { recursive: true });

const common = { bundle: true, outdir: "dist", logLevel: "warning" };
await Promise.all([
  build({
    ...common,
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
    platform: "node",
    target: "node20",
    packages: "external",
  }),
  build({
    ...common,
    entryPoints: {
      theme: "src/web/theme.css",
      player: "src/web/game/main.ts",
      theseus: "src/web/maze/theseus/main.ts",
      "cap-man": "src/web/maze/capMan/main.ts",
    },
    loader: { ".svg": "text", ".maze": "text" },
    target: "es2022",
    minify: true,
    plugins: [workerSources],
  }),
]).catch(() => process.exit(1));
chmodSync("dist/cli.js", 0o755);

copyFileSync("node_modules/p5/lib/p5.min.js", "dist/p5.min.js");
const licences = ["NOTICE.md", "LICENSE", "node_modules/p5/license.txt"];
writeFileSync("dist/licences.txt", licences.map((file) => readFileSync(file, "utf8")).join("\n\n"));

buildPages();

if (!quick) {
  await (await import("./build/grader.mjs")).buildGrader();
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
}
