// Writes the script and the style of report.html.
import { appendFileSync } from "node:fs";
import { build } from "esbuild";
import { noticesComment } from "./licences.mjs";

export async function buildReview() {
  const { metafile } = await build({
    entryPoints: { review: "src/web/review/main.ts" },
    bundle: true,
    loader: { ".woff2": "dataurl" },
    outdir: "dist/grader",
    target: "es2022",
    minify: true,
    metafile: true,
    logLevel: "warning",
  });
  appendFileSync("dist/grader/review.js", noticesComment(metafile));
}
