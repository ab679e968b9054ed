// Writes dist/starter/, with the built parts of the students' project.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { importSource } from "../importSource.mjs";
import { bundled, ON_NODE } from "./bundled.mjs";
import { skeletonOf } from "./coreSources.mjs";

/** `kit` holds the solution, which must not reach the students. */
export async function buildStarter(kit) {
  const { CLASS_NAMES } = importSource("src/grader/assignment");
  for (const folder of ["src", "tools"]) mkdirSync(`dist/starter/${folder}`, { recursive: true });

  const studentKit = {
    hasReference: false,
    typescript: { ...kit.typescript, standIns: {} },
    java: { tools: {}, standIns: {} },
  };
  writeFileSync("dist/starter/tools/checks.json", JSON.stringify(studentKit));
  writeFileSync("dist/starter/tools/tasks.js", await bundled("src/cli/student/main.ts", ON_NODE));
  await build({
    entryPoints: { page: "src/web/student/main.ts" },
    bundle: true,
    outdir: "dist/starter/tools",
    target: "es2022",
  });
  copyFileSync("src/core/processing.ts", "dist/starter/src/processing.ts");
  for (const name of CLASS_NAMES) writeFileSync(`dist/starter/src/${name}.ts`, skeletonOf(name));
}
