// Edge-valued decision diagrams (Ciardo and Siminiceanu, 2002). A node has an edge for each value of
// its level's variable. A path to the bottom is a state, and the costs on it add up to its distance.
import type { Budget } from "../Budget";
import { BARRED, type Table } from "../model/Operator";
import { Memo, UNKNOWN } from "./Memo";

/** A node, plus its cost in MOVEs. */
export type Edge = number;
export const MOVE = 2 ** 24;
/** The nodes of no state and of every state, at any level, and the node below the last level. */
export const EMPTY = 0;
export const ALL = 1;
export const BOTTOM = 2;

export const nodeOf = (edge: Edge): number => edge & (MOVE - 1);
export const costOf = (edge: Edge): number => edge - nodeOf(edge);
export const plus = (edge: Edge, cost: number): Edge => (edge === EMPTY ? EMPTY : edge + cost);

export class Diagram {
  private edges: Float64Array;
  /** By node, where its edges start. The last entry is where the next node's will. */
  private readonly starts: number[];
  /** By level, room for the edges of a union. */
  private readonly drafts: readonly Float64Array[];
  private readonly byHash: Memo = new Memo();
  private readonly unions: Memo = new Memo();

  /** `sizes` has the number of values at each level. */
  constructor(
    readonly sizes: readonly number[],
    readonly budget: Budget,
  ) {
    this.drafts = sizes.map((size) => new Float64Array(size));
    const widest = Math.max(...sizes);
    this.edges = new Float64Array(4096 + 4 * widest).fill(ALL, widest, 2 * widest);
    this.starts = [0, widest, 0, 2 * widest];
  }

  child(node: number, value: number): Edge {
    return this.edges[(this.starts[node] ?? 0) + value] ?? EMPTY;
  }

  /** A value for each edge of a node. */
  eachEdge<T>(level: number, make: (value: number) => T): T[] {
    const size = this.sizes[level] ?? 0;
    this.budget.spend(12 + 3 * size);
    const results: T[] = [];
    for (let value = 0; value < size; value++) results.push(make(value));
    return results;
  }

  private build(level: number, edgeOf: (value: number) => Edge): Edge {
    return this.make(Float64Array.from(this.eachEdge(level, edgeOf)));
  }

  /** The one node with these edges, less the cost that they share, which the edge to it carries. */
  make(edges: Float64Array): Edge {
    let least = Infinity;
    for (let value = 0; value < edges.length; value++)
      least = Math.min(least, edges[value] || least);
    if (least === Infinity) return EMPTY;
    const shared = costOf(least);

    const node = this.starts.length - 1;
    const start = this.starts[node] ?? 0;
    if (start + edges.length > this.edges.length) {
      const larger = new Float64Array(2 * this.edges.length);
      larger.set(this.edges);
      this.edges = larger;
    }
    let hash = 0;
    for (let value = 0; value < edges.length; value++) {
      const edge = (this.edges[start + value] = plus(edges[value] ?? EMPTY, -shared));
      hash = Math.imul(hash ^ (hash >>> 13) ^ edge ^ (edge / 2 ** 32), 0x9e3779b1) + 1;
    }
    for (let attempt = 1; ; attempt++) {
      const known = this.byHash.get(attempt, hash | 0, edges.length);
      if (known === UNKNOWN) {
        this.starts.push(start + edges.length);
        return shared + this.byHash.set(attempt, hash | 0, edges.length, node);
      }
      let value = 0;
      while (value < edges.length && this.child(known, value) === this.edges[start + value])
        value++;
      if (value === edges.length) return shared + known;
    }
  }

  /** The states of both, each at the lower of its costs. */
  union(level: number, a: Edge, b: Edge): Edge {
    if (a === EMPTY || b === EMPTY) return a + b;
    const low = Math.min(a, b);
    const high = Math.max(a, b);
    const cheap = nodeOf(low);
    const dear = nodeOf(high);
    if (cheap === dear) return low;
    const extra = costOf(high) - costOf(low);
    let result = this.unions.get(cheap, dear, extra / MOVE);
    if (result === UNKNOWN) {
      const edges = this.drafts[level] ?? new Float64Array();
      this.budget.spend(12 + 3 * edges.length);
      for (let value = 0; value < edges.length; value++)
        edges[value] = this.union(
          level + 1,
          this.child(cheap, value),
          plus(this.child(dear, value), extra),
        );
      result = this.unions.set(cheap, dear, extra / MOVE, this.make(edges));
    }
    return result + costOf(low);
  }

  /** The same states, at no cost. */
  withoutCosts(root: Edge): Edge {
    const known = new Map([
      [EMPTY, EMPTY],
      [BOTTOM, BOTTOM],
    ]);
    const strip = (level: number, node: number): Edge => {
      const result =
        known.get(node) ??
        this.build(level, (value) => strip(level + 1, nodeOf(this.child(node, value))));
      known.set(node, result);
      return result;
    };
    return strip(0, nodeOf(root));
  }

  /** The states that are in none of some boxes, each of which has a table at some levels. */
  outside(boxes: readonly ReadonlyMap<number, Table>[]): Edge {
    const lasts = boxes.map((box) => Math.max(...box.keys()));
    const known = new Map<string, Edge>();
    const build = (level: number, open: readonly number[]): Edge => {
      if (open.length === 0) return ALL;
      if (open.some((box) => (lasts[box] ?? 0) < level)) return EMPTY;
      this.budget.spend(10 * open.length);
      const key = `${level} ${open.join()}`;
      const within = (value: number): number[] =>
        open.filter((box) => boxes[box]?.get(level)?.[value] !== BARRED);
      const edge = known.get(key) ?? this.build(level, (value) => build(level + 1, within(value)));
      known.set(key, edge);
      return edge;
    };
    return build(0, [...boxes.keys()]);
  }

  /** The diagram of one state, given by level. */
  single(values: readonly number[]): Edge {
    return values.reduceRight(
      (below, own, level) => this.build(level, (value) => (value === own ? below : EMPTY)),
      BOTTOM,
    );
  }
}
