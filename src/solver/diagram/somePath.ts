import { BARRED } from "../model/Operator";
import { isStack, type Move } from "../moves/Move";
import { type Edge, EMPTY } from "./Diagram";
import type { Stage } from "./Links";
import { nearest } from "./nearest";
import type { Reach, Transition } from "./Reach";
import { Saturation } from "./Saturation";

/** What had been reached before a move added to it. */
interface Layer {
  readonly before: Edge;
  readonly transition: Transition;
}

/**
 * A path that ends with one of `last`, if there is any; given a set, that move leaves it. The states
 * are reached again a move at a time, so that each can be traced back to the move that first led to it.
 */
export function somePath(reach: Reach, last: readonly Transition[], set?: number): Move[][] {
  const { diagram, lasting } = reach;
  const possible = last.filter(({ stages }) => nearest(diagram, reach.root, stages, set) !== null);
  const others = reach.transitions.filter(({ operator }) => !operator.wins);
  const oneMove = new Saturation(diagram, "forwards");
  const layers: Layer[] = [];
  let reached = reach.first;

  function grow(transitions: readonly Transition[]): boolean {
    const count = layers.length;
    for (const transition of transitions) {
      for (let before = EMPTY; before !== reached;) {
        before = reached;
        reached = diagram.union(0, before, oneMove.close(before, transition.core, lasting));
        if (reached !== before) layers.push({ before, transition });
      }
    }
    return layers.length > count;
  }
  while (possible.length > 0) {
    for (const { operator, stages } of possible) {
      const found = nearest(diagram, reached, stages, set);
      if (found !== null) return [[...traceBack(reach, layers, found.values), operator.move]];
    }
    // Piling things up is a last resort.
    if (!grow(others.filter(({ operator }) => !isStack(operator.move))) && !grow(others)) break;
  }
  return [];
}

function traceBack({ diagram }: Reach, layers: readonly Layer[], goal: readonly number[]): Move[] {
  const path: Move[] = [];
  let values = goal;
  for (const { before, transition } of layers.toReversed()) {
    diagram.budget.spend(values.length);
    if (values.reduce((node, value) => diagram.child(node, value), before) !== EMPTY) continue;
    const tables = new Map(transition.core.map(({ level, table }) => [level, table]));
    const leadingHere = values.map((value, level): Stage => ({
      level,
      table: diagram.eachEdge(level, (from) =>
        (tables.get(level)?.[from] ?? from) === value ? from : BARRED,
      ),
    }));
    values = nearest(diagram, before, leadingHere)?.values ?? values;
    path.push(transition.operator.move);
  }
  return path.reverse();
}
