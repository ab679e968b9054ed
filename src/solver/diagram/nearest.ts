import { BARRED } from "../model/Operator";
import { ALL, BOTTOM, costOf, type Diagram, type Edge, EMPTY, nodeOf } from "./Diagram";
import { Memo, UNKNOWN } from "./Memo";
import type { Stage } from "./Links";

/** A state, by level, and its distance from the start. */
export interface Found {
  readonly values: readonly number[];
  readonly cost: number;
}

/** The nearest state of `root` that `stages` admit. Given a set, it is one that they lead out of the set. */
export function nearest(
  diagram: Diagram,
  root: Edge,
  stages: readonly Stage[],
  set: number = ALL,
): Found | null {
  const byLevel = new Map(stages.map((stage) => [stage.level, stage.table]));
  const last = stages.at(-1)?.level ?? -1;
  const known = new Memo();

  function costsAt(level: number, node: number, from: number, to: number): number[] {
    const table = byLevel.get(level);
    return diagram.eachEdge(level, (value) => {
      const [edge, next] = [diagram.child(node, value), table?.[value] ?? value];
      if (edge === EMPTY || next === BARRED) return Infinity;
      return (
        costOf(edge) +
        least(level + 1, nodeOf(edge), diagram.child(from, value), diagram.child(to, next))
      );
    });
  }
  function least(level: number, node: number, from: number, to: number): number {
    if (from === EMPTY) return Infinity;
    if (level > last && from === to) return from === ALL ? 0 : Infinity;
    if (node === BOTTOM) return 0;
    const cost = known.get(node, from, to);
    return cost !== UNKNOWN
      ? cost
      : known.set(node, from, to, Math.min(...costsAt(level, node, from, to)));
  }

  let [node, from, to] = [nodeOf(root), set, set];
  const cost = least(0, node, from, to);
  if (cost === Infinity) return null;
  const values = diagram.sizes.map((_, level) => {
    const costs = costsAt(level, node, from, to);
    const value = costs.indexOf(Math.min(...costs));
    [node, from, to] = [
      nodeOf(diagram.child(node, value)),
      diagram.child(from, value),
      diagram.child(to, byLevel.get(level)?.[value] ?? value),
    ];
    return value;
  });
  return { values, cost };
}
