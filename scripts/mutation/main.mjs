// Grades every mutant of src/core as if a student had sent it, and holds each score against the
// harm that the mutant does to the game.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { importSource, root } from "../importSource.mjs";
import { GENERATED, REFERENCE, WRITTEN } from "./mutants.mjs";
import { harmComparedWith, NOTICED, STOPS, UNNOTICED } from "./player.mjs";
import { SURVIVORS } from "./survivors.mjs";

const { ALL_CHECKS, ONLINE_CHECKS, GAME, Grader, earned, submissionOf } = importSource(
  "src/grader/assignment",
  "src/grader/checks/all",
  "src/grader/checks/online",
  "src/grader/Grader",
  "src/grader/report/score",
  "src/grader/submission/readSubmission",
);
const kit = JSON.parse(readFileSync(join(root, "dist/grader/kit.json"), "utf8"));
const instructor = new Grader(kit);
const student = new Grader({
  hasReference: false,
  typescript: { ...kit.typescript, standIns: {} },
});
const harmOf = harmComparedWith(REFERENCE);

const placeOf = ({ of, line, change }) => `${of}: ${line}\n    ${change.slice(0, 200)}`;
const numbersOf = (verdicts) => verdicts.map(({ check }) => check.number).join(", ");

async function examine(mutant) {
  const sent = Object.entries(mutant.files).map(([path, text]) => ({
    path,
    size: () => text.length,
    read: async () => Buffer.from(text),
  }));
  const submission = await submissionOf(sent, []);
  const { verdicts, notes } = await instructor.grade(submission, ALL_CHECKS);
  const broken = notes.find((note) => note.includes("does not compile"));
  if (broken) throw new Error(`A mutant was applied wrongly: ${broken}`);
  const atHome = (await student.grade(submission, ONLINE_CHECKS)).verdicts;
  const failed = verdicts.filter(({ failure }) => failure);
  const isFailed = (check) => failed.some((verdict) => verdict.check === check);
  return {
    ...mutant,
    harm: harmOf(mutant.files),
    score: earned(verdicts),
    failed,
    disputed: atHome.filter(
      ({ check, failure, isUndecided }) => !isUndecided && Boolean(failure) !== isFailed(check),
    ),
  };
}

const results = [];
const waiting = [...GENERATED, ...WRITTEN].values();
async function work() {
  for (const mutant of waiting) results.push(await examine(mutant));
}
await Promise.all(Array.from({ length: availableParallelism() }, work));
await Promise.all([instructor.close(), student.close()]);

const faults = [];
const tally = { "lost points": 0, equivalent: 0, "valid reading": 0 };
const unused = new Set(SURVIVORS);
for (const result of results) {
  const { of, line, change, harm, failed, disputed } = result;
  const complain = (what) => faults.push(`${what}: ${placeOf(result)}`);
  const excuse = SURVIVORS.find(
    (entry) => entry.of === of && line.includes(entry.line) && entry.changes.includes(change),
  );
  if (failed.length > 0) tally["lost points"]++;
  else if (excuse && harm === UNNOTICED) tally[excuse.verdict]++;
  else complain("Survived");
  if (failed.length === 0) unused.delete(excuse);

  const strays = failed.filter(({ check }) => check.of !== of && check.of !== GAME);
  if (strays.length > 0) complain(`Cost another class ${numbersOf(strays)}`);
  if (disputed.length > 0) complain(`The student's run disagrees on ${numbersOf(disputed)}`);
  if (harm === STOPS && !failed.some(({ check }) => check.of === GAME && check.half === "online"))
    complain("Stops the game, yet passes as a whole game");
}
for (const { of, line } of unused) faults.push(`Listed, but did not survive: ${of}: ${line}`);

const byScore = (harm) =>
  results.filter((result) => result.harm === harm).sort((a, b) => a.score - b.score);
console.log(`${GENERATED.length} generated and ${WRITTEN.length} written mutants:`, tally);
for (const harm of [STOPS, NOTICED, UNNOTICED]) {
  const scores = byScore(harm).map(({ score }) => score);
  console.log(`The fault ${harm}: ${scores.length}, scoring ${scores[0]} to ${scores.at(-1)}`);
}
const [best, worst] = [byScore(STOPS).at(-1), byScore(UNNOTICED)[0]];
console.log(`Highest that stops the game, ${best.score}: ${placeOf(best)}`);
console.log(`Lowest that is not noticed, ${worst.score}: ${placeOf(worst)}`);
if (best.score >= worst.score) faults.push("The scores do not follow the harm.");

for (const fault of faults) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
