// Writes dist/grader/.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { importSource } from "../importSource.mjs";
import { bundled, ON_GRADESCOPE, ON_NODE } from "./bundled.mjs";
import { standInSources } from "./coreSources.mjs";
import { referenceOf, skeletonOf } from "./skeletons.mjs";

function javaSourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".java"))
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${folder}/${path}`, "utf8")]);
}

function published(classes) {
  const inEachLanguage = (textOf) =>
    Object.fromEntries(
      ["typescript", "java"].map((language) => [
        language,
        Object.fromEntries(classes.map((name) => [name, textOf(name, language)])),
      ]),
    );
  return { reference: inEachLanguage(referenceOf), skeleton: inEachLanguage(skeletonOf) };
}

/** Returns the kit that it has written. */
export async function buildGrader() {
  const { CLASS_NAMES, moduleNameOf } = importSource("src/grader/assignment");
  const standIns = standInSources(CLASS_NAMES).map(([name, source]) => [
    moduleNameOf(name),
    transformSync(source, { loader: "ts", format: "cjs", target: "es2022" }).code,
  ]);
  const kit = {
    hasReference: true,
    typescript: {
      child: await bundled("src/grader/typescript/child.ts", { ...ON_NODE, minify: true }),
      harness: await bundled("src/grader/typescript/harness.ts", { target: "es2022" }),
      standIns: Object.fromEntries(standIns),
      processing: readFileSync("src/core/processing.ts", "utf8"),
    },
    java: {
      tools: Object.fromEntries(javaSourcesIn("src/java/grader")),
      standIns: Object.fromEntries(CLASS_NAMES.map((name) => [name, referenceOf(name, "java")])),
    },
  };
  mkdirSync("dist/grader", { recursive: true });
  writeFileSync("dist/grader/kit.json", JSON.stringify(kit));
  writeFileSync("dist/grader/published.json", JSON.stringify(published(CLASS_NAMES)));
  // Gradescope gets the command line with as little as possible left to install.
  writeFileSync("dist/grader/standalone.js", await bundled("src/cli/main.ts", ON_GRADESCOPE));
  return kit;
}
