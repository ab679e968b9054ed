import { check } from "../../src/solver/check";
import { bruteForce } from "../support/bruteForce";
import { readRooms } from "../support/games";
import { linesOf, memoryGames, modelOf } from "../support/memoryGames";
import { byEachMethod, forAllGames, verdictOf } from "../support/proofs";

const keyOf = (state) => JSON.stringify(state);

describe.each([
  ["one room", { rooms: 1, things: 5, variables: 3, lines: 7 }],
  ["few conflicts", { rooms: 1, things: 6, variables: 5, lines: 4 }],
  [
    "counters that only rise",
    {
      rooms: 1,
      things: 6,
      variables: 2,
      lines: 4,
      verbs: ["show", "show", "show", "add", "add", "add", "hide"],
    },
  ],
  ["three rooms", { rooms: 3, things: 6, variables: 2, lines: 6 }],
  ["close-ups and conversations", { rooms: 2, things: 6, variables: 2, lines: 6, scenes: true }],
])("games with memory, %s", (_, shape) => {
  test("all methods agree with a visit to every state of an independent model", () => {
    forAllGames(memoryGames(shape), 100, (described) => {
      const reading = readRooms(linesOf(described));
      expect(reading.problems.filter(({ severity }) => severity === "error")).toEqual([]);
      const { start, after, nextOf } = modelOf(described);
      const { verdict, toWin } = bruteForce(start, keyOf, nextOf, ({ isWon }) => isWon);
      const idOf = (thing) =>
        thing === null ? undefined : Number(reading.game.things[thing].name.slice(1));
      const howOf = ({ kind, messages }) =>
        ({ back: "back", say: parseInt(messages[0]?.slice(1)) })[kind];
      const end = (steps) =>
        steps.reduce(
          (state, { parts: [part], ...step }) =>
            after(state, idOf(part.thing), idOf(part.target), howOf(step)),
          start,
        );

      const solutions = byEachMethod(check(reading).model);
      for (const solution of solutions) {
        expect(verdictOf(solution)).toEqual(verdict);
        expect(end(solution.walkthrough ?? []).isWon).toBe(verdict.winnable);
        for (const steps of solution.deadEnds)
          expect([steps.slice(0, -1), steps].map((part) => toWin.has(keyOf(end(part))))).toEqual([
            true,
            false,
          ]);
      }
      expect(solutions[0].walkthrough?.length).toBe(toWin.get(keyOf(start)));
      return verdict;
    });
  });
});
