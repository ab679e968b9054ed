import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "../importSource.mjs";
import { coins, keysAndLocks, ring, tangle, vault } from "./hardGames.js";
import { alternate, bareNode, CLI, ratioRow, timeNode } from "./measure.mjs";
import { memoryRow, watchNode } from "./memory.mjs";
import { puzzleLines } from "./puzzles.js";

const { readGameFrom, solve, prepare, Budget, within, Verdict, bySets, bySearch } = importSource(
  "src/cli/readGame",
  "src/solver/solve",
  "src/solver/Budget",
  "src/solver/Verdict",
  "src/solver/diagram/byDiagram",
  "src/solver/search/bySearch",
);

/** Each with the thing that springs its trap, if it has one. */
const HARD_GAMES = [
  ["Lights Out, dials and a sequence", vault(), null],
  ["the same with a trap", vault({ trap: true }), "gum"],
  ["40 coins for one slot", coins(), null],
  ["8 keys that each fit 8 locks", keysAndLocks(), null],
  ["a ring of 16 buttons", ring(), null],
];

function writeGame(folder, lines, side) {
  mkdirSync(folder);
  const writePicture = (name, width, height) =>
    writeFileSync(
      join(folder, `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`,
    );
  writePicture("wall", 800, 600);
  for (const line of lines.filter((each) => each[1] === ":"))
    writePicture(line.split(": ")[1], side, side);
  writeFileSync(join(folder, "start.room"), ["wall", "Puzzles.", ...lines].join("\n"));
  return folder;
}

function timeCheck(folder, trap) {
  const { time, stdout } = timeNode([CLI, "check", folder, "--json"], trap === null ? 0 : 1);
  const { decided, winnable, deadEnd } = JSON.parse(stdout);
  if (!decided || !winnable || (deadEnd?.at(-1).thing ?? null) !== trap)
    throw new Error("The verdict is wrong.");
  return time;
}

function timeSolve(game, deadEnds) {
  const start = performance.now();
  const solution = solve(game);
  if (!solution.decided || solution.deadEnds.length !== deadEnds)
    throw new Error("The verdict is wrong.");
  return performance.now() - start;
}

async function startUpsRow(name, folder, trap, limit) {
  const times = await alternate(11, () => timeCheck(folder, trap), bareNode);
  return ratioRow(`check, ${name}`, ...times, "a bare Node start-up", limit);
}

/** What each method needs by itself, of the default budget. */
function methodsRow(name, folder) {
  const { model } = prepare(readGameFrom(folder).game, new Budget());
  const results = [bySets, bySearch].map((method) => {
    const [verdict, budget] = [new Verdict(), new Budget()];
    within(() => method(model, model.start, "dead ends too", verdict, budget));
    return verdict.isDecided ? `${(budget.spent / 1e6).toFixed(2)} million steps` : "undecided";
  });
  return {
    name: `each method alone, ${name}`,
    result: `diagrams ${results[0]}, stubborn sets ${results[1]}`,
    target: "one decides it",
    met: results.some((result) => result !== "undecided"),
  };
}

export default async function* measure(scratch) {
  for (const [index, [name, lines, trap]] of HARD_GAMES.entries()) {
    const folder = writeGame(join(scratch, `hard-${index}`), lines, 50);
    yield await startUpsRow(name, folder, trap, 20);
    yield* memoryRow(
      `check, ${name}`,
      await watchNode([CLI, "check", folder], {}, trap === null ? 0 : 1),
      500,
    );
  }

  yield methodsRow("the ring", writeGame(join(scratch, "ring"), ring(), 50));
  yield methodsRow(
    "a tangle of 65 keys and locks",
    writeGame(join(scratch, "tangle"), tangle(), 50),
  );

  const [plain, trapped, choices] = [{}, { trap: true }, { spareKeys: true }].map((options, kind) =>
    [10_000, 1000].map((things) =>
      writeGame(join(scratch, `puzzles-${kind}-${things}`), puzzleLines(things, options), 3),
    ),
  );
  yield await startUpsRow("1,000 things and no trap", plain[1], null, 10);
  const times = await alternate(3, ...plain.map((folder) => () => timeCheck(folder, null)));
  yield ratioRow("check, 10,000 things", ...times, "1,000", 20);

  for (const [name, folders, deadEnds] of [
    ["one trap", trapped, 1],
    ["a choice in every puzzle", choices, 0],
  ]) {
    const games = folders.map((folder) => readGameFrom(folder).game);
    const times = await alternate(5, ...games.map((game) => () => timeSolve(game, deadEnds)));
    yield ratioRow(`the solver alone, 10,000 things with ${name}`, ...times, "1,000", 20);
  }
}
