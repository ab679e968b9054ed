import { at } from "../../room/game/game";
import { ROOM, type State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { admits, BARRED, type Guard, type Operator, STAYS, type Table } from "../model/Operator";
import { ANYWHERE, isStack, type Move } from "../moves/Move";
import { ALL, BOTTOM, costOf, Diagram, type Edge, EMPTY, MOVE, nodeOf } from "./Diagram";
import { Memo, UNKNOWN } from "./Memo";
import { orderVariables } from "./order";
import { Saturation, type Stage } from "./Saturation";

/** Each level takes a few calls' room on the stack, of which a browser's worker has little. */
export const MOST_LEVELS = 800;

/** An operator in terms of levels. */
export interface Transition {
  readonly operator: Operator;
  readonly stages: readonly Stage[];
  /** Those of its core. */
  readonly core: readonly Stage[];
  readonly cost: number;
}

/** A state, by level, and its distance from the start. */
export interface Found {
  readonly values: readonly number[];
  readonly cost: number;
}

/** Play "to a win" ends there, and has distances. Play "for ever" goes on, and has none. */
type Span = "to a win" | "for ever";

/** Every state that can be reached from one. */
export class Reach {
  readonly diagram: Diagram;
  readonly root: Edge;
  readonly transitions: readonly Transition[];
  private readonly levels: ReadonlyMap<number, number>;

  /** Goes again whenever it has met a case that the model had not worked out yet. */
  static from(model: Model, start: State, span: Span, budget: Budget): Reach {
    const reach = new Reach(model, start, span, budget);
    const hasGrown = model.complete((guards, move) => reach.has(guards, move.room), budget);
    return hasGrown ? Reach.from(model, start, span, budget) : reach;
  }

  private constructor(
    private readonly model: Model,
    private readonly start: State,
    span: Span,
    budget: Budget,
  ) {
    const order = orderVariables(model, start, budget);
    this.levels = new Map(
      order.flatMap((twins, level) => twins.map((variable) => [variable, level])),
    );
    this.diagram = new Diagram(
      order.map((twins) => at(model.sizes, at(twins, 0))),
      budget,
    );
    const lasting = this.diagram.outside(
      model.fleeting
        .map((guards) => this.stagesOf(guards, ANYWHERE, STAYS))
        .flatMap((stages) =>
          stages === null ? [] : new Map(stages.map(({ level, table }) => [level, table])),
        ),
    );
    this.transitions = model.operators.flatMap((operator) => {
      const stages = this.stagesOf(operator.touches, operator.move.room, operator.destination);
      const core =
        operator.core === operator.touches
          ? stages
          : this.stagesOf(operator.core, operator.move.room, operator.destination);
      // Piling things up is a last resort.
      const cost = span === "for ever" ? 0 : isStack(operator.move) ? 1000 * MOVE : MOVE;
      return stages === null || core === null ? [] : [{ operator, stages, core, cost }];
    });
    const saturation = new Saturation(this.diagram, "forwards");
    for (const { operator, core, cost } of this.transitions)
      if (span === "for ever" || !operator.wins) saturation.add(core, cost);
    const first = this.diagram.single(order.map((twins) => start[at(twins, 0)] ?? 0));
    this.root = saturation.close(first, [], lasting);
  }

  has(guards: readonly Guard[], room: number): boolean {
    const stages = this.stagesOf(guards, room, STAYS);
    return stages !== null && this.nearest(stages) !== null;
  }

  /** The nearest state that `stages` admit. Given a set, it is one that they lead out of the set. */
  nearest(stages: readonly Stage[], set: number = ALL): Found | null {
    const { diagram } = this;
    const byLevel = new Map(stages.map((stage) => [stage.level, stage.table]));
    const last = stages.at(-1)?.level ?? -1;
    const known = new Memo();

    function costsAt(level: number, node: number, from: number, to: number): number[] {
      const table = byLevel.get(level);
      return diagram.blank(level).map((_, value) => {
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

    let [node, from, to] = [nodeOf(this.root), set, set];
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

  /** The fewest moves that lead to a state. */
  pathTo(goal: Found): Move[] {
    // Going backwards by the last move that fits gives a path that follows the lines.
    const transitions = this.transitions.filter(({ operator }) => !operator.wins).reverse();
    const path: Move[] = [];
    for (let here = goal; here.cost > 0;) {
      const before = this.stepBack(here, transitions);
      path.push(before.move);
      here = before;
    }
    return path.reverse();
  }

  private stepBack(
    { values, cost }: Found,
    transitions: readonly Transition[],
  ): Found & { move: Move } {
    const { diagram } = this;
    /** At each level, the state's node and the cost so far. */
    const trail = [this.root];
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
        return { values: before, cost: cost - transition.cost, move: transition.operator.move };
    }
    throw new Error("A state that was reached has no move that leads to it.");
  }

  /** Null if a variable that never changes bars it. */
  private stagesOf(guards: readonly Guard[], room: number, destination: number): Stage[] | null {
    const all = [...guards];
    if (room !== ANYWHERE || destination !== STAYS) {
      const table = Array.from({ length: at(this.model.sizes, ROOM) }, (_, from) =>
        room !== ANYWHERE && from !== room ? BARRED : destination === STAYS ? from : destination,
      );
      all.push({ variable: ROOM, table });
    }
    if (
      !admits(
        all.filter(({ variable }) => !this.levels.has(variable)),
        this.start,
      )
    )
      return null;
    const tables = new Map<number, Table>();
    for (const { variable, table } of all) {
      const level = this.levels.get(variable);
      if (level === undefined) continue;
      const ofTwin = tables.get(level) ?? table;
      tables.set(
        level,
        table.map((to, from) => (ofTwin[from] === BARRED ? BARRED : to)),
      );
    }
    return [...tables]
      .map(([level, table]) => ({ level, table }))
      .sort((a, b) => a.level - b.level);
  }
}
