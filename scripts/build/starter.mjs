// Writes dist/starter/, with the built parts of the students' project in each language.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { importSource } from "../importSource.mjs";
import { bundled, ON_NODE } from "./bundled.mjs";
import { handoutIn } from "./handout.mjs";
import { skeletonOf } from "./skeletons.mjs";

function write(language, path, text) {
  const file = `dist/starter/${language}/${path}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** `kit` holds the solution, which must not reach the students. */
export async function buildStarter(kit) {
  const { CLASS_NAMES, ENDINGS } = importSource("src/grader/assignment");

  for (const [language, ending] of Object.entries(ENDINGS)) {
    const skeletons = CLASS_NAMES.map((name) => [name, skeletonOf(name, language)]);
    for (const [name, text] of skeletons) write(language, `src/${name}${ending}`, text);
    // Java compiles only as a whole, so there a skeleton takes the place of a broken class.
    const standIns = language === "java" ? Object.fromEntries(skeletons) : {};
    const studentKit = { hasReference: false, [language]: { ...kit[language], standIns } };
    write(language, "tools/kit.json", JSON.stringify({ language, kit: studentKit }));
    write(language, "tools/tasks.js", await bundled(`src/cli/student/${language}.ts`, ON_NODE));
    write(language, "README.md", handoutIn(language));
  }

  cpSync("src/java/starter", "dist/starter/java/src", { recursive: true });
  cpSync("src/core/processing.ts", "dist/starter/typescript/src/processing.ts");
  const mock = readFileSync("src/grader/mockP5.ts", "utf8");
  write("typescript", "test/mockP5.ts", mock.replace("../core/processing", "../src/processing"));
  await build({
    entryPoints: { page: "src/web/student/main.ts" },
    bundle: true,
    loader: { ".woff2": "dataurl" },
    outdir: "dist/starter/typescript/tools",
    target: "es2022",
  });
}
