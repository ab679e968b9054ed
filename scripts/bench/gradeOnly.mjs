// The baseline for a whole term: grades each folder in the one named, and does nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { importSource, root } from "../importSource.mjs";

const { ALL_CHECKS, Grader, readSubmission } = importSource(
  "src/grader/checks/all",
  "src/grader/Grader",
  "src/grader/submission/readSubmission",
);
const grader = new Grader(JSON.parse(readFileSync(join(root, "dist/grader/kit.json"), "utf8")));
const [, , folder] = process.argv;
const waiting = readdirSync(folder).values();

async function work() {
  for (const name of waiting)
    await grader.grade(await readSubmission(join(folder, name)), ALL_CHECKS);
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
await grader.close();
