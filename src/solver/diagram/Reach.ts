import { at } from "../../room/game/game";
import { ROOM, type State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { admits, BARRED, type Guard, type Operator, STAYS, type Table } from "../model/Operator";
import { ANYWHERE } from "../moves/Move";
import { Diagram, type Edge, MOVE } from "./Diagram";
import type { Stage } from "./Links";
import { nearest } from "./nearest";
import { orderVariables } from "./order";
import { Saturation } from "./Saturation";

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

/** What each move adds to a distance, or null for no distances. */
export type Pricing = ((operator: Operator) => number) | null;
type Span = "to a win" | "for ever";

/** Every state that can be reached from one. */
export class Reach {
  readonly diagram: Diagram;
  readonly root: Edge;
  /** The state at the start, and all that are not fleeting. */
  readonly first: Edge;
  readonly lasting: Edge;
  readonly transitions: readonly Transition[];
  private readonly levels: ReadonlyMap<number, number>;

  /** Goes again whenever it has met a case that the model had not worked out yet. */
  static from(model: Model, start: State, span: Span, pricing: Pricing, budget: Budget): Reach {
    for (;;) {
      const reach = new Reach(model, start, span, pricing, budget);
      if (!model.complete((guards, move) => reach.exampleOf(guards, move.room), budget))
        return reach;
    }
  }

  private constructor(
    private readonly model: Model,
    private readonly start: State,
    span: Span,
    pricing: Pricing,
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
    this.lasting = this.diagram.outside(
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
      const cost = MOVE * (pricing?.(operator) ?? 0);
      return stages === null || core === null ? [] : [{ operator, stages, core, cost }];
    });
    const moves = this.transitions
      .filter(({ operator }) => span === "for ever" || !operator.wins)
      .map(({ core, cost }) => ({ stages: core, cost }));
    const saturation = new Saturation(this.diagram, "forwards", moves);
    this.first = this.diagram.single(order.map((twins) => start[at(twins, 0)] ?? 0));
    this.root = saturation.close(this.first, [], this.lasting);
  }

  /** A state in a room that the guards admit, or null. */
  exampleOf(guards: readonly Guard[], room: number): State | null {
    const stages = this.stagesOf(guards, room, STAYS);
    const found = stages && nearest(this.diagram, this.root, stages);
    return (
      found &&
      this.start.map((value, variable) => found.values[this.levels.get(variable) ?? -1] ?? value)
    );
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
