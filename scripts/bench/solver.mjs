import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "../importSource.mjs";
import { alternate, bareNode, CLI, ms, ratioRow, timeNode } from "./measure.mjs";
import { puzzleLines } from "./puzzles.js";

const { readGameFrom, solve, tryMove, commit, copyState, initialState } = importSource(
  "src/cli/readGame",
  "src/solver/solve",
  "src/solver/play",
  "src/room/state",
);
const PLAIN_SEARCH_STATES = 100_000;

function writeGame(scratch, things, options) {
  const folder = join(scratch, `puzzles-${things}-${Object.keys(options)}`);
  mkdirSync(folder);
  const lines = puzzleLines(things, options);
  for (const name of ["wall", ...lines.map((line) => line.split(": ")[1])]) {
    writeFileSync(
      join(folder, `${name}.svg`),
      '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="3"/>',
    );
  }
  writeFileSync(join(folder, "start.room"), ["wall", "Puzzles.", ...lines].join("\n"));
  return folder;
}

function timeCheck(folder) {
  const { time, stdout } = timeNode([CLI, "check", folder, "--json"], 1);
  const { decided, winnable, deadEnd } = JSON.parse(stdout);
  if (!decided || !winnable || deadEnd.at(-1).thing !== "acid")
    throw new Error("The trap was not found.");
  return time;
}

function timeSolve(game, deadEnds) {
  const start = performance.now();
  const solution = solve(game);
  if (!solution.decided || solution.deadEnds.length !== deadEnds)
    throw new Error("The verdict is wrong.");
  return performance.now() - start;
}

/** Breadth first over the same moves, with no reduction. */
function plainSearch(game) {
  const { rules } = solve(game).model;
  const start = performance.now();
  const queue = [initialState(game)];
  const seen = new Set();
  for (const state of queue) {
    for (const rule of rules) {
      const outcome = tryMove(game, state, rule);
      if (!outcome?.changes()) continue;
      const next = copyState(state);
      commit(next, rule, outcome);
      if (seen.size < seen.add(Buffer.from(next.flags).toString("latin1")).size) queue.push(next);
    }
    if (seen.size > PLAIN_SEARCH_STATES)
      return `undecided after ${PLAIN_SEARCH_STATES} states and ${ms(performance.now() - start)}`;
  }
  return `decided in ${ms(performance.now() - start)}`;
}

export default async function* measure(scratch) {
  const [small, large] = [1000, 10_000].map((things) => writeGame(scratch, things, { trap: true }));
  const row = ratioRow(
    "check, 1,000 things with one trap",
    ...(await alternate(11, () => timeCheck(small), bareNode)),
    "a bare Node start-up",
    10,
  );
  yield {
    ...row,
    result: `${row.result}; a plain search is ${plainSearch(readGameFrom(small).game)}`,
  };
  yield ratioRow(
    "check, 10,000 things",
    ...(await alternate(
      3,
      () => timeCheck(large),
      () => timeCheck(small),
    )),
    "1,000",
    20,
  );

  const games = [large, small].map((folder) => readGameFrom(folder).game);
  yield ratioRow(
    "the solver alone, 10,000 things",
    ...(await alternate(7, ...games.map((game) => () => timeSolve(game, 1)))),
    "1,000",
    20,
  );

  const choices = [10_000, 1000].map(
    (things) => readGameFrom(writeGame(scratch, things, { spareKeys: true })).game,
  );
  yield ratioRow(
    "the solver alone, 10,000 things with a choice in every puzzle",
    ...(await alternate(3, ...choices.map((game) => () => timeSolve(game, 0)))),
    "1,000",
    20,
  );
}
