// Saturation (Ciardo, Lüttgen and Siminiceanu, 2001): each node is closed under the moves that touch
// only its own level and those below, so independent puzzles add to the work and do not multiply it.
import { append } from "../../rules/Rulebook";
import { BARRED, type Table } from "../model/Operator";
import { BOTTOM, costOf, type Diagram, type Edge, EMPTY, nodeOf, plus } from "./Diagram";
import { Memo, UNKNOWN } from "./Memo";

/** What a move does at one level. */
export interface Stage {
  readonly level: number;
  readonly table: Table;
}

/** A move from some level down. Moves that end alike share their links. */
interface Link {
  readonly id: number;
  readonly level: number;
  /** For each value, those that it leads to. */
  readonly leads: readonly (readonly number[])[];
  readonly next: Link | null;
}

export class Saturation {
  private readonly links = new Map<string, Link>();
  private readonly byTop = new Map<number, { readonly link: Link; readonly cost: number }[]>();
  private readonly results: Memo = new Memo();

  constructor(
    private readonly diagram: Diagram,
    private readonly direction: "forwards" | "backwards",
  ) {}

  /** `stages` are in order of level. */
  add(stages: readonly Stage[], cost: number): void {
    const link = this.linkOf(stages);
    if (
      link === null ||
      this.byTop.get(link.level)?.some((move) => move.link === link && move.cost <= cost)
    )
      return;
    append(this.byTop, link.level, { link, cost });
  }

  /**
   * Takes the states of `set` through `stages`, and then through any number of moves, without leaving
   * `limit`, which has no costs.
   */
  close(set: Edge, stages: readonly Stage[], limit: number): Edge {
    return plus(this.follow(0, nodeOf(set), this.linkOf(stages), limit, EMPTY), costOf(set));
  }

  /** `closedIn` is a limit within which the node is known to be closed already. */
  private follow(
    level: number,
    node: number,
    link: Link | null,
    limit: number,
    closedIn: number,
  ): Edge {
    if (node === EMPTY || limit === EMPTY) return EMPTY;
    if (node === BOTTOM || (link === null && (limit === node || limit === closedIn))) return node;
    const known = this.results.get(node, link?.id ?? 0, limit);
    if (known !== UNKNOWN) return known;

    const { diagram } = this;
    const edges = diagram.blank(level);
    for (let from = 0; from < edges.length; from++) {
      const edge = diagram.child(node, from);
      if (edge === EMPTY) continue;
      const below = diagram.child(closedIn, from);
      if (link?.level === level) this.lead(edges, from, edge, link, limit, below);
      else
        edges[from] = plus(
          this.follow(level + 1, nodeOf(edge), link, diagram.child(limit, from), below),
          costOf(edge),
        );
    }
    this.settle(level, edges, limit);
    return this.results.set(node, link?.id ?? 0, limit, diagram.make(edges));
  }

  /** Makes the moves that start at this level, until they add nothing. */
  private settle(level: number, edges: Edge[], limit: number): void {
    const moves = this.byTop.get(level);
    if (moves === undefined) return;
    const stale = new Set<number>();
    for (let value = 0; value < edges.length; value++) if (edges[value] !== EMPTY) stale.add(value);
    for (const from of stale) {
      stale.delete(from);
      this.diagram.budget.spend(4 * moves.length);
      const below = this.diagram.child(limit, from);
      for (const { link, cost } of moves)
        this.lead(edges, from, (edges[from] ?? EMPTY) + cost, link, limit, below, stale);
    }
  }

  private lead(
    edges: Edge[],
    from: number,
    edge: Edge,
    link: Link,
    limit: number,
    closedIn: number,
    stale?: Set<number>,
  ): void {
    const { diagram } = this;
    for (const to of link.leads[from] ?? []) {
      const reached = this.follow(
        link.level + 1,
        nodeOf(edge),
        link.next,
        diagram.child(limit, to),
        closedIn,
      );
      const merged = diagram.union(link.level + 1, edges[to] ?? EMPTY, plus(reached, costOf(edge)));
      if (merged !== edges[to]) stale?.add(to);
      edges[to] = merged;
    }
  }

  private linkOf(stages: readonly Stage[]): Link | null {
    return stages.reduceRight((next: Link | null, { level, table }) => {
      this.diagram.budget.spend(20 + table.length);
      const key = `${level} ${next?.id} ${table.join()}`;
      const link = this.links.get(key) ?? {
        id: this.links.size + 1,
        level,
        leads: this.leadsOf(table),
        next,
      };
      this.links.set(key, link);
      return link;
    }, null);
  }

  private leadsOf(table: Table): number[][] {
    const leads = table.map((): number[] => []);
    table.forEach((to, from) => {
      if (to === BARRED) return;
      if (this.direction === "forwards") leads[from]?.push(to);
      else leads[to]?.push(from);
    });
    return leads;
  }
}
