// Measures each speed target beside its baseline. `npm run bench -- player` runs one group.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

const GROUPS = [
  "player",
  "photos",
  "grader",
  "term",
  "similarity",
  "reader",
  "solver",
  "mazes",
  "editor",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : GROUPS;
if (!chosen.every((group) => GROUPS.includes(group))) {
  console.error(`The groups are: ${GROUPS.join(", ")}`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const scratch = mkdtempSync(join(tmpdir(), "escape-room-bench-"));
try {
  for (const group of chosen) {
    console.log(`\n${group}`);
    const { default: measure } = await import(`./${group}.mjs`);
    for await (const { name, result, target, met } of measure(scratch)) {
      console.log(`  ${met ? "met   " : "MISSED"} ${name}: ${result} (target: ${target})`);
      if (!met) process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
