import fc from "fast-check";
import { Budget } from "../../src/solver/Budget";
import { byDistances, byDistancesButWalks, bySets } from "../../src/solver/diagram/byDiagram";
import { Replay } from "../../src/solver/Replay";
import { bySearch } from "../../src/solver/search/bySearch";
import { Verdict } from "../../src/solver/Verdict";

/** What each of the solver's methods finds by itself. */
export function byEachMethod(model) {
  return [byDistances, byDistancesButWalks, bySets, bySearch].map((method) => {
    const verdict = new Verdict();
    method(model, model.start, "dead ends too", verdict, new Budget());
    expect(verdict.isDecided).toBe(true);
    const stepsOf = (path) => new Replay(model, model.start, new Budget()).makeAll(path).steps;
    return {
      winnable: verdict.winningPath !== null,
      walkthrough: verdict.winningPath && stepsOf(verdict.winningPath),
      deadEnds: verdict.deadEnds.map(stepsOf),
    };
  });
}

export const verdictOf = ({ winnable, deadEnds }) => ({
  winnable,
  hasDeadEnd: deadEnds.length > 0,
});

/** Runs a property that returns a verdict, and makes sure that it met every kind often enough to mean something. */
export function forAllGames(games, numRuns, property) {
  const seen = { clean: 0, deadEnd: 0, unwinnable: 0 };
  fc.assert(
    fc.property(games, (game) => {
      const { winnable, hasDeadEnd } = property(game);
      seen[!winnable ? "unwinnable" : hasDeadEnd ? "deadEnd" : "clean"]++;
    }),
    { seed: Number(process.env.SEED ?? 5), numRuns: numRuns * Number(process.env.RUNS ?? 1) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(numRuns / 30);
}
