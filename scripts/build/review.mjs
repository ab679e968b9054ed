// Writes the script and the style of report.html.
import { appendFileSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesFor } from "./licences.mjs";

export async function buildReview() {
  const { metafile } = await build({
    entryPoints: { review: "src/web/review/main.ts" },
    bundle: true,
    outdir: "dist/grader",
    target: "es2022",
    minify: true,
    metafile: true,
    logLevel: "warning",
  });
  // A report travels alone, so the licences go inside its script.
  const notices = `${readFileSync("LICENSE", "utf8")}\n\n${noticesFor(Object.keys(metafile.inputs))}`;
  appendFileSync("dist/grader/review.js", `/*!\n${notices.replaceAll("*/", "* /")}*/\n`);
}
