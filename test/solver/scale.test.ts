import {
  coins,
  keysAndLocks,
  keysAsThings,
  ring,
  tangle,
  vault,
} from "../../scripts/bench/hardGames";
import { puzzleLines } from "../../scripts/bench/puzzles";
import { solve } from "../../src/solver/solve";
import { readRooms, readTinyRooms } from "../support/games";

// The budget is far too small for a search whose states multiply.
function solveTiny(rooms) {
  const { game, said } = readTinyRooms(rooms);
  expect(said).toEqual([]);
  const { decided, walkthrough, deadEnds } = solve(game);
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

test.each([
  ["Lights Out, dials and a sequence", vault(), 4 + 25 + 10 + 1, []],
  ["the same with a trap", vault({ trap: true }), 40, [1]],
  ["coins for one slot", coins(), 80, []],
  ["keys that fit every lock", keysAndLocks(), 16, []],
  ["the same, with a thing for each key and lock", keysAsThings(5), 10, []],
  ["a tangle whose last move a counter notices", tangle(), 65, []],
  ["a ring of buttons", ring(), 2, []],
])("%s", (_, lines, moves, deadEnds) => {
  const solution = solve(readRooms(lines).game);
  expect([
    solution.decided,
    solution.walkthrough.length,
    solution.deadEnds.map(({ length }) => length),
  ]).toEqual([true, moves, deadEnds]);
});

test("a dial of twenty things that take turns in one place", () => {
  const faces = Array.from(
    { length: 20 },
    (_, n) =>
      `${n ? "c" : "C"}: face${n}: 0: 0: Tick.: -face${n}, ${n < 19 ? `face${n + 1}` : "!win"}`,
  );
  const { decided, walkthrough } = solve(readRooms(faces).game);
  expect([decided, walkthrough.length]).toEqual([true, 20]);
});

test("5×5 Lights Out has too many distances for a shortest walkthrough, and is still proved", () => {
  expect(solve(readRooms(vault({ side: 5 })).game, 40_000_000)).toMatchObject({
    decided: true,
    winnable: true,
    deadEnds: [],
  });
});

describe("a counter that many moves change", () => {
  const each = (count, linesOf) => Array.from({ length: count }, (_, n) => linesOf(n)).flat();
  const coin = (n) => [
    `I: coin${n}: ${6 * n}: 0`,
    `on: coin${n} on slot: always: Clink.: -coin${n}, paid+=1`,
  ];
  const prize = (n) => [
    `when: paid=${n + 1}: A part falls out.: part${n}`,
    `i: part${n}: ${6 * n}: 20: gap${n}: It fits.: ${n < 23 ? `gap${n + 1}` : "!win"}`,
    `${n ? "c" : "C"}: gap${n}: ${6 * n}: 40: Empty.`,
  ];

  test.each([
    ["forty coins", ["var: paid: 0..40", ...each(40, coin), "when: paid=40: Paid.: !win"], 80],
    ["a part for each count", ["var: paid: 0..24", ...each(24, coin), ...each(24, prize)], 96],
  ])("%s", (_, lines, moves) => {
    const { game } = readTinyRooms({ a: ["C: slot: 0: 100: A slot.", ...lines] });
    const { decided, walkthrough, deadEnds } = solve(game, 50_000_000);
    expect([decided, walkthrough.length, deadEnds]).toEqual([true, moves, []]);
  });
});
