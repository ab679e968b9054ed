import type { State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { BARRED, isWalk, type Operator } from "../model/Operator";
import { ANYWHERE, isStack, type Move, WAITING } from "../moves/Move";
import { type Aim, type Method, MOST_DEAD_ENDS, type Verdict } from "../Verdict";
import { type Diagram, type Edge, EMPTY } from "./Diagram";
import { type Pricing, Reach, type Transition } from "./Reach";
import { Saturation } from "./Saturation";
import { shortestPaths } from "./shortestPaths";
import { somePath } from "./somePath";

/** Piling things up is a last resort. */
const priceOf = ({ move }: Operator): number => (move === WAITING ? 0 : isStack(move) ? 1000 : 1);

// Each of these has smaller diagrams than the one before, and less short paths.
export const byDistances: Method = (...question) => byDiagram(priceOf, ...question);
export const byDistancesButWalks: Method = (...question) =>
  byDiagram(
    (operator) => (isWalk(operator) && operator.move.room !== ANYWHERE ? 0 : priceOf(operator)),
    ...question,
  );
export const bySets: Method = (...question) => byDiagram(null, ...question);

/** A dead end is a state that can be reached, and is not among those that lead to a win. */
function byDiagram(
  pricing: Pricing,
  model: Model,
  start: State,
  aim: Aim,
  verdict: Verdict,
  budget: Budget,
): void {
  const reach = Reach.from(model, start, "to a win", pricing, budget);
  const { diagram } = (verdict.reach = reach);
  const wins = reach.transitions.filter(({ operator }) => operator.wins);
  const others = reach.transitions.filter(({ operator }) => !operator.wins);

  const pathsBy = (last: readonly Transition[], most: number, set?: number): Move[][] =>
    pricing !== null ? shortestPaths(reach, last, most, set) : somePath(reach, last, set);

  const reached = diagram.withoutCosts(reach.root);
  const winnable = aim === "a win" ? reached : leadingTo(wins, others, diagram, reached);
  verdict.isSafe ||= aim !== "a win" && winnable === reached;
  // Another method may be quicker to find a path.
  if (pricing === null) budget.narrowTo(budget.limit / 20);
  if (verdict.winningPath === null || pricing !== null)
    verdict.winningPath = pathsBy(wins, 1)[0] ?? null;
  if (winnable !== reached) verdict.deadEnds = pathsBy(others, MOST_DEAD_ENDS, winnable);
  verdict.isDecided = true;
}

/** The states of `reached` from which some of `moves` lead to where one of `wins` can be made. */
function leadingTo(
  wins: readonly Transition[],
  moves: readonly Transition[],
  diagram: Diagram,
  reached: Edge,
): Edge {
  const backwards = new Saturation(
    diagram,
    "backwards",
    moves.map(({ core }) => ({ stages: core, cost: 0 })),
  );
  return wins.reduce((set, { stages }) => {
    const guards = stages.map(({ level, table }) => ({
      level,
      table: table.map((to, from) => (to === BARRED ? to : from)),
    }));
    return set === reached ? set : diagram.union(0, set, backwards.close(reached, guards, reached));
  }, EMPTY);
}
