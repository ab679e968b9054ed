import fc from "fast-check";
import { WON } from "../../src/rules/Rule";
import { Budget } from "../../src/solver/Budget";
import { Replay } from "../../src/solver/Replay";
import { solve } from "../../src/solver/solve";
import { startSession } from "../support/adventure";
import { bruteForce } from "../support/bruteForce";
import { exploreByMouse, pileGestures, singleGestures } from "../support/byMouse";
import { readRooms } from "../support/games";
import { linesOf, memoryGames } from "../support/memoryGames";
import { byEachMethod, forAllGames, verdictOf } from "../support/proofs";
import { pileGames, randomGames } from "../support/randomGames";

function modelOf({ game }) {
  const { model, doubts, decided } = solve(game);
  fc.pre(doubts.length === 0);
  expect(decided).toBe(true);
  return model;
}

function expectAsByMouse(rooms, gesturesOf) {
  const reading = readRooms(rooms);
  const solutions = byEachMethod(modelOf(reading));
  const { verdict, endOf } = exploreByMouse(reading, gesturesOf);
  for (const solution of solutions) {
    expect(verdictOf(solution)).toEqual(verdict);
    expect(endOf(solution.walkthrough ?? []).isWon).toBe(verdict.winnable);
    for (const steps of solution.deadEnds)
      expect([steps.slice(0, -1), steps].map((part) => endOf(part).isWinnable)).toEqual([
        true,
        false,
      ]);
  }
  return verdict;
}

describe("the verdict is that of trying everything with the mouse, in the real classes", () => {
  test.each([
    [
      "things apart",
      randomGames({ rooms: 2, things: 6, places: 99, letters: "CCCDIIKS" }),
      [25],
      100,
    ],
    [
      "things that overlap",
      randomGames({ rooms: 2, things: 6, places: 4, letters: "CCCCIKS" }),
      [2, 25, 48],
      100,
    ],
    ["memory", memoryGames({ rooms: 2, things: 4, variables: 2, lines: 4 }).map(linesOf), [25], 40],
  ])("with %s", (_, games, distances, runs) => {
    forAllGames(games, runs, (rooms) => expectAsByMouse(rooms, singleGestures(distances)));
  });

  const anywhere = (hand) => [...singleGestures([25])(hand), ...pileGestures(hand)];

  test("with things that can be piled up and dropped together", () => {
    forAllGames(pileGames(), 100, (lines) => expectAsByMouse(lines, anywhere));
  });

  test.each([
    [160, true],
    [250, true],
    [251, false],
  ])(
    "when two things dropped at once hide both exits, and the second target is at %i",
    (x, hasDeadEnd) => {
      const lines = [
        "C: exit1: 600: 50: Out.: !win",
        "C: exit2: 700: 50: Out.: !win",
        "S: p: 100: 400",
        `S: q: ${x}: 400`,
        "D: a: 100: 100: p: A.: -b, -exit1",
        "D: b: 300: 100: q: B.: -a, -exit2",
      ];
      expect(expectAsByMouse(lines, anywhere)).toEqual({ winnable: true, hasDeadEnd });
    },
  );
});

describe.each([
  ["one room", { rooms: 1, things: 10, places: 99 }],
  ["classic things", { rooms: 1, things: 10, places: 99, letters: "CCD", effects: 1 }],
  ["a crowded room", { rooms: 1, things: 8, places: 6 }],
  ["three rooms", { rooms: 3, things: 10, places: 99 }],
  ["two crowded rooms", { rooms: 2, things: 9, places: 4 }],
])("%s", (_, shape) => {
  test("all methods agree with a visit to every state, and their paths do the same in the real classes", () => {
    forAllGames(randomGames(shape), 120, (rooms) => {
      const reading = readRooms(rooms);
      const model = modelOf(reading);
      const moves = [...new Set(model.operators.map(({ move }) => move))];
      const nextOf = (state) =>
        moves
          .filter(({ room }) => room < 0 || room === state[0])
          .map((move) => new Replay(model, state, new Budget()).makeAll([move]).state);
      const { verdict, toWin, states } = bruteForce(
        model.start,
        String,
        nextOf,
        (state) => state[WON] === 1,
      );
      const inRules = (state) => String(state.subarray(0, model.book.start.length));
      const fatesOf = (state) =>
        [...states]
          .filter(([, other]) => inRules(other) === inRules(state))
          .map(([key]) => toWin.has(key));

      for (const solution of byEachMethod(model)) {
        expect(verdictOf(solution)).toEqual(verdict);
        for (const steps of [solution.walkthrough ?? [], ...solution.deadEnds]) {
          const { session } = startSession(reading);
          for (const step of steps) {
            expect(fatesOf(session.state)).toContain(true);
            expect(session.perform(step)).toBe(true);
          }
          if (steps === solution.walkthrough) expect(session.isWon).toBe(true);
          else expect(fatesOf(session.state)).toContain(false);
        }
      }
      return verdict;
    });
  });
});
