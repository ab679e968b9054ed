import { at } from "../../room/game/game";
import type { Move } from "../moves/Move";
import { costOf, type Edge, EMPTY, nodeOf } from "./Diagram";
import { type Found, nearest } from "./nearest";
import type { Reach, Transition } from "./Reach";

/** The shortest paths that end with one of `last`, each with another move. Given a set, that move leaves it. */
export function shortestPaths(
  reach: Reach,
  last: readonly Transition[],
  most: number,
  set?: number,
): Move[][] {
  const found = last.flatMap(({ operator: { move }, stages, cost }) => {
    const state = nearest(reach.diagram, reach.root, stages, set);
    return state === null ? [] : [{ move, state, cost: state.cost + cost }];
  });
  const byMove = new Map<Move, Found>();
  for (const { move, state } of found.sort((a, b) => a.cost - b.cost))
    if (!byMove.has(move)) byMove.set(move, state);
  return [...byMove].slice(0, most).map(([move, state]) => [...pathTo(reach, state, move), move]);
}

/** A state, and the moves from it to the goal. */
interface Way extends Found {
  readonly next?: { readonly move: Move; readonly way: Way };
}

/** The cheapest moves that lead to a state. */
function pathTo(reach: Reach, goal: Found, last: Move): Move[] {
  // Going backwards by the last move that fits gives a path that follows the lines.
  const transitions = reach.transitions.filter(({ operator }) => !operator.wins).reverse();
  const priced = transitions.filter(({ cost }) => cost > 0);
  const free = transitions.filter(({ cost }) => cost === 0);
  // Free moves can go round in circles, so they are followed breadth first.
  let ways: Way[] = [goal];
  const seen = new Set<string>();
  for (let way; (way = ways.shift());) {
    if (way.cost === 0 && reach.diagram.single(way.values) === reach.first) return movesOf(way);
    // A dial is turned all the way, before the next one.
    const following = way.next?.move ?? last;
    const again = priced.filter(({ operator }) => operator.move === following);
    const [nearer] = stepsBack(reach, way, again.concat(priced));
    if (nearer !== undefined) ways = [nearer];
    else
      for (const other of stepsBack(reach, way, free))
        if (seen.size < seen.add(other.values.join()).size) ways.push(other);
  }
  throw new Error("A state that was reached has no move that leads to it.");
}

function movesOf(start: Way): Move[] {
  const moves: Move[] = [];
  for (let { next } = start; next !== undefined; next = next.way.next) moves.push(next.move);
  return moves;
}

function* stepsBack(
  { diagram, root }: Reach,
  way: Way,
  transitions: readonly Transition[],
): Iterable<Way> {
  const { values, cost } = way;
  /** At each level, the state's node and the cost so far. */
  const trail = [root];
  for (const [level, value] of values.entries())
    trail.push(costOf(at(trail, level)) + diagram.child(nodeOf(at(trail, level)), value));

  for (const transition of transitions) {
    const { stages } = transition;
    diagram.budget.spend(2);
    if (!stages.every(({ level, table }) => table.includes(at(values, level)))) continue;
    const before = [...values];
    const failed = new Set<string>();
    const fits = (edge: Edge, index: number, first: number): boolean => {
      const stage = stages[index];
      for (let level = first; level < (stage?.level ?? values.length); level++) {
        if (stage === undefined && nodeOf(edge) === nodeOf(at(trail, level)))
          return edge + transition.cost === trail[level];
        const child = diagram.child(nodeOf(edge), at(values, level));
        if (child === EMPTY) return false;
        edge = costOf(edge) + child;
        diagram.budget.spend(1);
      }
      if (stage === undefined) return costOf(edge) + transition.cost === cost;
      if (failed.size === failed.add(`${index} ${edge}`).size) return false;
      return stage.table.some((to, from) => {
        const child = to === values[stage.level] ? diagram.child(nodeOf(edge), from) : EMPTY;
        before[stage.level] = from;
        return child !== EMPTY && fits(costOf(edge) + child, index + 1, stage.level + 1);
      });
    };
    const top = stages[0]?.level ?? 0;
    if (fits(at(trail, top), 0, top))
      yield {
        values: before,
        cost: cost - transition.cost,
        next: { move: transition.operator.move, way },
      };
  }
}
