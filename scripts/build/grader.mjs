// Writes dist/grader/, and dist/starter/ with the built parts of the students' project.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, transformSync } from "esbuild";
import { importSource } from "../importSource.mjs";
import { skeletonOf, standInSources } from "./coreSources.mjs";

async function bundled(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export async function buildGrader() {
  const { CLASS_NAMES, moduleNameOf } = importSource(
    "src/grader/assignment",
    "src/grader/sandbox/protocol",
  );
  for (const folder of ["grader", "starter/src", "starter/tools"])
    mkdirSync(`dist/${folder}`, { recursive: true });

  const onNode = { platform: "node", target: "node20", external: ["esbuild", "open"] };
  const shared = {
    child: await bundled("src/grader/sandbox/child.ts", { ...onNode, minify: true }),
    processing: readFileSync("src/core/processing.ts", "utf8"),
  };
  const harness = (entry) => bundled(`src/grader/sandbox/${entry}.ts`, { target: "es2022" });
  const standIns = Object.fromEntries(
    standInSources(CLASS_NAMES).map(([name, source]) => [
      moduleNameOf(name),
      transformSync(source, { loader: "ts", format: "cjs", target: "es2022" }).code,
    ]),
  );
  const kit = { ...shared, harness: await harness("harnessAll"), standIns };
  writeFileSync("dist/grader/kit.json", JSON.stringify(kit));
  // Gradescope gets the command line with as little as possible left to install.
  writeFileSync("dist/grader/standalone.js", await bundled("src/cli/main.ts", onNode));

  const studentKit = { ...shared, harness: await harness("harnessOnline"), standIns: {} };
  writeFileSync("dist/starter/tools/checks.json", JSON.stringify(studentKit));
  writeFileSync("dist/starter/tools/tasks.js", await bundled("src/cli/student/main.ts", onNode));
  await build({
    entryPoints: { page: "src/web/student/main.ts" },
    bundle: true,
    outdir: "dist/starter/tools",
    target: "es2022",
  });
  copyFileSync("src/core/processing.ts", "dist/starter/src/processing.ts");
  for (const name of CLASS_NAMES) writeFileSync(`dist/starter/src/${name}.ts`, skeletonOf(name));
}
