// Grades every one of Stryker's mutants of src/core, as if a student had sent it.
// Stryker's own runner switches mutants from inside the process, which the sandbox forbids,
// so only its instrumenter is used.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { importSource, root } from "../importSource.mjs";
import { SURVIVORS } from "./survivors.mjs";

const { ALL_CHECKS, CLASS_NAMES, gradeSubmission } = importSource(
  "src/grader/assignment",
  "src/grader/checks/all",
  "src/grader/gradeSubmission",
);
const kit = JSON.parse(readFileSync(join(root, "dist/grader/kit.json"), "utf8"));
const core = join(root, "src/core");

async function mutantsOf(className) {
  const content = readFileSync(join(core, `${className}.ts`), "utf8");
  const silent = { info() {}, debug() {}, warn() {}, isDebugEnabled: () => false };
  const { mutants } = await new Instrumenter(silent).instrument(
    [{ name: `${className}.ts`, content, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  const lines = content.split("\n");
  const offset = ({ line, column }) =>
    lines.slice(0, line).join("\n").length + Math.sign(line) + column;
  return mutants.map(({ location, mutatorName, replacement }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    // Stryker replaces a node of the tree; in text, brackets keep the same grouping.
    const isOperation = /Logical|Equality|Arithmetic/.test(mutatorName);
    const text =
      content.slice(0, start) +
      (isOperation ? `(${replacement})` : replacement) +
      content.slice(end);
    const change = `${content.slice(start, end)} → ${replacement}`.replace(/\s+/g, " ");
    return { className, text, change, line: lines[location.start.line].trim() };
  });
}

async function classesThatLose({ className, text }) {
  const folder = mkdtempSync(join(tmpdir(), "escape-room-mutant-"));
  try {
    cpSync(core, folder, { recursive: true });
    writeFileSync(join(folder, `${className}.ts`), text);
    const { verdicts, notes } = await gradeSubmission(folder, ALL_CHECKS, kit);
    const broken = notes.find((note) => note.includes("does not compile"));
    if (broken) throw new Error(`A mutant was applied wrongly: ${broken}`);
    return new Set(verdicts.filter(({ failure }) => failure).map(({ check }) => check.of));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const mutants = (await Promise.all(CLASS_NAMES.map(mutantsOf))).flat();
const tally = { "lost points": 0, equivalent: 0, "valid reading": 0 };
const faults = [];
const unused = new Set(SURVIVORS);
const waiting = mutants.values();

async function work() {
  for (const mutant of waiting) {
    const { className, line, change } = mutant;
    const losers = await classesThatLose(mutant);
    const excuse = SURVIVORS.find(
      (entry) =>
        entry.of === className && line.includes(entry.line) && entry.changes.includes(change),
    );
    const place = `${className}: ${line}\n    ${change}`;
    if (losers.size === 0 && !excuse) faults.push(`Survived: ${place}`);
    else tally[losers.size > 0 ? "lost points" : excuse.verdict]++;
    if (losers.size === 0) unused.delete(excuse);
    if ([...losers].some((loser) => loser !== className))
      faults.push(`Cost another class: ${place}`);
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

for (const { of, line } of unused) faults.push(`Listed, but did not survive: ${of}: ${line}`);
for (const fault of faults) console.error(fault);
console.log(`${mutants.length} mutants:`, tally);
process.exitCode = faults.length === 0 ? 0 : 1;
