import { type State, WON } from "../rules/Rule";
import { Budget, within } from "./Budget";
import { byDistances, byDistancesButWalks, bySets } from "./diagram/byDiagram";
import { changingIn } from "./diagram/order";
import { MOST_LEVELS } from "./diagram/Reach";
import type { Model } from "./model/Model";
import { bySearch } from "./search/bySearch";
import { type Aim, type Method, Verdict } from "./Verdict";

/** Up to this many variables, distances get the first turn, because their paths are the shortest. */
const FEW_VARIABLES = 200;

/** Each turn's method, and its share of the budget. */
function turnsFor(variables: number): [Method, number][] {
  if (variables > MOST_LEVELS) return [[bySearch, 1]];
  if (variables > FEW_VARIABLES)
    return [
      [bySearch, 0.3],
      [byDistances, 0.05],
      [bySets, 0.35],
      [byDistancesButWalks, 0.3],
    ];
  return [
    [byDistances, 0.07],
    [bySearch, 0.03],
    [bySets, 0.4],
    [byDistancesButWalks, 0.3],
    [bySearch, 0.2],
  ];
}

/** Every method is exact, and each is quick where another is slow. They take turns. */
export function decide(model: Model, start: State, aim: Aim, limit: number): Verdict {
  const verdict = new Verdict();
  if (start[WON] === 1) return { ...verdict, winningPath: [], isDecided: true };
  for (const [method, share] of turnsFor(changingIn(model).length)) {
    const left = verdict.isSafe ? "a win" : aim;
    within(() => method(model, start, left, verdict, new Budget(limit * share)), undefined);
    if (verdict.isDecided) break;
  }
  return verdict;
}
