import { type State, WON } from "../rules/Rule";
import { Budget, within } from "./Budget";
import { byDiagram } from "./diagram/byDiagram";
import { changingIn } from "./diagram/order";
import { MOST_LEVELS } from "./diagram/Reach";
import type { Model } from "./model/Model";
import { bySearch } from "./search/bySearch";
import { type Aim, Verdict } from "./Verdict";

/** Up to this many variables the diagram goes first, because its paths are the shortest. */
const FEW_VARIABLES = 200;
/** Of the budget, for each method's first turn. */
const FIRST_SHARE = 0.05;

/** Both methods are exact, and each is quick where the other is slow. They take turns. */
export function decide(model: Model, start: State, aim: Aim, limit: number): Verdict {
  const verdict = new Verdict();
  if (start[WON] === 1) return { ...verdict, winningPath: [], isDecided: true };
  const count = changingIn(model).length;
  const methods =
    count > MOST_LEVELS
      ? [bySearch]
      : count > FEW_VARIABLES
        ? [bySearch, byDiagram]
        : [byDiagram, bySearch];
  for (const share of methods.length > 1 ? [FIRST_SHARE, 0.5 - FIRST_SHARE] : [1]) {
    for (const method of methods) {
      within(() => method(model, start, aim, verdict, new Budget(limit * share)), undefined);
      if (verdict.isDecided) return verdict;
    }
  }
  return verdict;
}
