// Saturation (Ciardo, Lüttgen and Siminiceanu, 2001): each node is closed under the moves that touch
// only its own level and those below, so independent puzzles add to the work and do not multiply it.
import { append } from "../../room/game/append";
import { at } from "../../room/game/game";
import { BOTTOM, type Diagram, type Edge, EMPTY, nodeOf, plus } from "./Diagram";
import { type Link, Links, type Stage } from "./Links";
import { Memo, UNKNOWN } from "./Memo";

/** A level's moves, and room for the node that is being made there. */
interface Level {
  readonly moves: { readonly link: Link; readonly cost: number }[];
  readonly edges: Float64Array;
  /** By value, whether its edge has grown since its moves were last made. */
  readonly isStale: Uint8Array;
}

export class Saturation {
  private readonly links: Links;
  private readonly levels: readonly Level[];
  private readonly results: Memo = new Memo();

  constructor(
    private readonly diagram: Diagram,
    private readonly direction: "forwards" | "backwards",
    moves: readonly { readonly stages: readonly Stage[]; readonly cost: number }[] = [],
  ) {
    this.links = new Links(direction, diagram.budget);
    this.levels = diagram.sizes.map((size) => ({
      moves: [],
      edges: new Float64Array(size),
      isStale: new Uint8Array(size),
    }));
    const byCost = new Map<number, Link[]>();
    for (const { stages, cost } of moves) {
      const link = this.links.of(stages);
      if (link !== null) append(byCost, cost, link);
    }
    for (const [cost, links] of byCost)
      for (const link of this.links.merge(links))
        at(this.levels, link.level).moves.push({ link, cost });
  }

  /**
   * Takes the states of `set` through `stages`, and then through any number of moves, without leaving
   * `limit`, which has no costs.
   */
  close(set: Edge, stages: readonly Stage[], limit: number): Edge {
    return this.follow(0, set, this.links.of(stages), limit, EMPTY);
  }

  /** `closedIn` is a limit within which the set is known to be closed already. */
  private follow(
    level: number,
    set: Edge,
    link: Link | null,
    limit: number,
    closedIn: number,
  ): Edge {
    const node = nodeOf(set);
    if (node === EMPTY || limit === EMPTY) return EMPTY;
    if (node === BOTTOM || (link === null && (limit === node || limit === closedIn))) return set;
    const id = link === null ? 0 : link.id;
    const known = this.results.get(node, id, limit);
    if (known !== UNKNOWN) return plus(known, set - node);

    const { diagram } = this;
    if (link?.level === level && link.options !== null) {
      let all = EMPTY;
      for (const option of link.options)
        all = diagram.union(level, all, this.follow(level, node, option, limit, closedIn));
      diagram.budget.spend(4 * link.options.length);
      return plus(this.results.set(node, id, limit, all), set - node);
    }
    const here = at(this.levels, level);
    const { edges, isStale } = here;
    diagram.budget.spend(12 + 3 * edges.length);
    for (let value = 0; value < edges.length; value++) edges[value] = EMPTY;
    for (let from = 0; from < edges.length; from++) {
      const edge = diagram.child(node, from);
      if (edge === EMPTY) continue;
      const below = diagram.child(closedIn, from);
      if (link !== null && link.level === level) this.lead(here, from, edge, link, limit, below);
      else edges[from] = this.follow(level + 1, edge, link, diagram.child(limit, from), below);
      isStale[from] = 1;
    }
    if (here.moves.length > 0) this.settle(here, limit);
    return plus(this.results.set(node, id, limit, diagram.make(edges)), set - node);
  }

  /** Makes the moves that start at a level, until they add nothing. */
  private settle(here: Level, limit: number): void {
    const { moves, edges, isStale } = here;
    // Backwards, a counter's values are reached from the highest down.
    const step = this.direction === "forwards" ? 1 : edges.length - 1;
    for (let from = 0, quiet = 0; quiet < edges.length; from = (from + step) % edges.length) {
      quiet++;
      if (isStale[from] === 0 || edges[from] === EMPTY) continue;
      isStale[from] = quiet = 0;
      this.diagram.budget.spend(4 * moves.length + (edges.length >> 2));
      const below = this.diagram.child(limit, from);
      for (const { link, cost } of moves)
        this.lead(here, from, (edges[from] ?? EMPTY) + cost, link, limit, below);
    }
  }

  private lead(
    { edges, isStale }: Level,
    from: number,
    edge: Edge,
    link: Link,
    limit: number,
    closedIn: number,
  ): void {
    const { diagram } = this;
    const leads = link.leads[from] ?? [];
    for (let index = 0; index < leads.length; index++) {
      const to = leads[index] ?? 0;
      const reached = this.follow(
        link.level + 1,
        edge,
        link.next,
        diagram.child(limit, to),
        closedIn,
      );
      const merged = diagram.union(link.level + 1, edges[to] ?? EMPTY, reached);
      if (merged !== edges[to]) isStale[to] = 1;
      edges[to] = merged;
    }
  }
}
