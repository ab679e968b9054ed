import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { importSource, root } from "../importSource.mjs";
import { CLI, ratioRow } from "./measure.mjs";
import { memoryRow, watchNode } from "./memory.mjs";
import { reportOpensRow } from "./reportOpens.mjs";

const FAULTS = Object.values(importSource("test/support/faults").FAULTS);
const SOLUTIONS = [
  "src/core",
  "test/fixtures/solutions/plain-typescript",
  "test/fixtures/solutions/library-typescript",
];

/** TypeScript grades fastest, so the rest of the work weighs most. A third have a fault. */
function filesOf(student) {
  const folder = join(root, SOLUTIONS[student % SOLUTIONS.length]);
  const { typescript } = FAULTS[Math.floor(student / SOLUTIONS.length) % FAULTS.length];
  const edits = student % SOLUTIONS.length === 0 ? typescript : [];
  return readdirSync(folder).map((name) => [
    name,
    edits
      .filter(([of]) => `${of}.ts` === name)
      .reduce(
        (text, [, from, to]) => text.replace(from, to),
        readFileSync(join(folder, name), "utf8"),
      ) + `// Student ${student}\n`,
  ]);
}

/** Writes a class both as folders and as Canvas's zip with its roster, and runs the term on the zip. */
async function gradeTerm(count, top) {
  const zip = {};
  const roster = [
    "Student,ID,SIS User ID,SIS Login ID,Section,Escape (1)",
    "Points Possible,,,,,50",
  ];
  for (let student = 0; student < count; student++) {
    const id = 1000 + student;
    mkdirSync(join(top, "folders", `s${id}`), { recursive: true });
    roster.push(`Student ${id},${id},S${id},s${id},A,`);
    for (const [index, [name, text]] of filesOf(student).entries()) {
      writeFileSync(join(top, "folders", `s${id}`, name), text);
      zip[`student_${id}_${id * 10 + index}_${name}`] = Buffer.from(text);
    }
  }
  const [download, csv, out] = ["submissions.zip", "roster.csv", "grades"].map((one) =>
    join(top, one),
  );
  writeFileSync(download, zipSync(zip));
  writeFileSync(csv, roster.join("\n"));
  const run = await watchNode([CLI, "grade", "--all", download, "--roster", csv, "--out", out]);
  return { ...run, folders: join(top, "folders"), report: join(out, "report.html") };
}

export default async function* measure(scratch) {
  const small = await gradeTerm(10, join(scratch, "small-term"));
  const large = await gradeTerm(500, join(scratch, "large-term"));
  const alone = await watchNode([join(import.meta.dirname, "gradeOnly.mjs"), large.folders]);
  yield ratioRow("a term of 500", large.time, alone.time, "the grading alone", 1.3);
  yield* memoryRow("a term of 500", large, 1000);
  yield await reportOpensRow(small.report, large.report);
}
