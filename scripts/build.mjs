// Writes dist/. With --quick it builds only what playing needs.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { buildCommands } from "./build/commands.mjs";
import { writeLicences } from "./build/licences.mjs";
import { buildPages } from "./build/pages.mjs";
import { workerSources } from "./build/workers.mjs";
import { importSource, root } from "./importSource.mjs";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
process.chdir(root);
if (!quick) rmSync("dist", { recursive: true, force: true });
mkdirSync("dist", { recursive: true });

const { PAGE_PARTS } = importSource("src/export/pageParts");
const common = { bundle: true, outdir: "dist", logLevel: "warning" };
const [, , pages] = await Promise.all([
  buildCommands(),
  build({
    ...common,
    entryPoints: { index: "src/index.ts" },
    platform: "node",
    target: "node20",
    packages: "external",
  }),
  build({
    ...common,
    entryPoints: {
      theme: "src/web/theme.css",
      player: "src/web/game/main.ts",
      editor: "src/web/editor/main.ts",
      ...Object.fromEntries(Object.entries(PAGE_PARTS).map(([name, { entry }]) => [name, entry])),
    },
    loader: { ".svg": "text", ".maze": "text", ".woff2": "dataurl" },
    target: "es2022",
    minify: true,
    metafile: true,
    plugins: [workerSources],
  }),
]).catch(() => process.exit(1));

copyFileSync("node_modules/p5/lib/p5.min.js", "dist/p5.min.js");
writeLicences(Object.keys(pages.metafile.inputs));

buildPages();

if (!quick) {
  const kit = await (await import("./build/grader.mjs")).buildGrader();
  await (await import("./build/starter.mjs")).buildStarter(kit);
  await (await import("./build/review.mjs")).buildReview();
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
}
