import type { State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { BARRED } from "../model/Operator";
import type { Move } from "../moves/Move";
import { type Aim, MOST_DEAD_ENDS, type Verdict } from "../Verdict";
import { EMPTY } from "./Diagram";
import { type Found, Reach, type Transition } from "./Reach";
import { Saturation } from "./Saturation";

/** A dead end is a state that can be reached, and is not among those that lead to a win. */
export function byDiagram(
  model: Model,
  start: State,
  aim: Aim,
  verdict: Verdict,
  budget: Budget,
): void {
  const reach = Reach.from(model, start, "to a win", budget);
  const { diagram } = reach;
  const wins = reach.transitions.filter(({ operator }) => operator.wins);
  const others = reach.transitions.filter(({ operator }) => !operator.wins);

  /** For each move, the nearest state from which it wins, or else leaves `set`. The nearest come first. */
  function pathsBy(transitions: readonly Transition[], most: number, set?: number): Move[][] {
    const nearest = new Map<Move, Found>();
    const found = transitions.flatMap(({ operator: { move }, stages, cost }) => {
      const state = reach.nearest(stages, set);
      return state === null ? [] : [{ move, state, cost: state.cost + cost }];
    });
    for (const { move, state } of found.sort((a, b) => a.cost - b.cost))
      if (!nearest.has(move)) nearest.set(move, state);
    return [...nearest].slice(0, most).map(([move, state]) => [...reach.pathTo(state), move]);
  }

  verdict.winningPath = pathsBy(wins, 1)[0] ?? null;
  if (verdict.winningPath !== null && aim === "dead ends too") {
    const reached = diagram.withoutCosts(reach.root);
    const backwards = new Saturation(diagram, "backwards");
    for (const { core } of others) backwards.add(core, 0);
    const winnable = wins.reduce((set, { stages }) => {
      const guards = stages.map(({ level, table }) => ({
        level,
        table: table.map((to, from) => (to === BARRED ? to : from)),
      }));
      return set === reached
        ? set
        : diagram.union(0, set, backwards.close(reached, guards, reached));
    }, EMPTY);
    if (winnable !== reached) verdict.deadEnds = pathsBy(others, MOST_DEAD_ENDS, winnable);
  }
  verdict.isDecided = true;
}
