import { puzzleLines } from "../../scripts/bench/puzzles";
import { solve } from "../../src/solver/solve";
import { picture, picturesFor, readRooms } from "../support/games";

/** Far too few steps for a search whose states multiply. */
const SMALL_BUDGET = 20_000_000;

function solveTiny(rooms) {
  const names = Object.keys(picturesFor(Object.values(rooms).flat().join("\n")));
  const { game, said } = readRooms(
    rooms,
    Object.fromEntries(names.slice(1).map((name) => [name, picture(3, 3)])),
  );
  expect(said).toEqual([]);
  const { decided, walkthrough, deadEnds } = solve(game, SMALL_BUDGET);
  return { decided, moves: walkthrough?.length, deadEnds: deadEnds.map((steps) => steps.length) };
}

test("one trap among 250 puzzles", () => {
  expect(solveTiny({ a: puzzleLines(1000, { trap: true }) })).toEqual({
    decided: true,
    moves: 500,
    deadEnds: [2],
  });
});

test("a harmless choice in each of 250 puzzles", () => {
  expect(solveTiny({ a: puzzleLines(1000, { spareKeys: true }) })).toMatchObject({
    decided: true,
    deadEnds: [],
  });
});

test("a button that wrecks them all", () => {
  const keys = Array.from({ length: 250 }, (_, n) => `-lever${n}`);
  expect(
    solveTiny({ a: [...puzzleLines(1000, {}), `C: bomb: 0: 500: Boom.: ${keys}`] }),
  ).toMatchObject({ decided: true, deadEnds: [1] });
});

test.each([
  ["two-way", ["C: back: 0: 500: Back.: >a"], []],
  ["one-way", [], [1]],
])("levers in one room, locks in the next, and a %s door", (_, back, deadEnds) => {
  const lines = puzzleLines(1000, {});
  const isLever = (line) => line.includes("lever");
  const rooms = {
    a: [...lines.filter(isLever), "C: door: 0: 500: On.: >b"],
    b: [...lines.filter((line) => !isLever(line)), ...back],
  };
  expect(solveTiny(rooms)).toMatchObject({ decided: true, deadEnds });
});
