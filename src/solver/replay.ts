import type { Budget } from "./Budget";
import type { Model, Rule } from "./Model";
import { commit, type Outcome, tryMove } from "./play";
import { ACTIVE, copyState, type State } from "../room/state";
import { passagesOf, waysFrom } from "./travel";

/** A move as it was made. */
export interface Step {
  readonly rule: Rule;
  readonly room: number;
  /** The things whose actions acted. */
  readonly actors: readonly number[];
  /** The things that were there before it and are not now. */
  readonly gone: readonly number[];
  readonly destination: number | null;
}

/** Plays moves from a state, walking to the room of each. */
export class Replay {
  readonly state: State;
  /** The moves that could be made. */
  readonly made: Rule[] = [];
  /** Those, and the walks between them. */
  readonly steps: Step[] = [];

  constructor(
    private readonly model: Model,
    start: State,
    private readonly budget: Budget,
  ) {
    this.state = copyState(start);
    budget.spend(start.flags.length >> 4);
  }

  /** Leaves out any move that cannot be made or does nothing, and stops at a win. */
  play(plan: readonly Rule[]): this {
    for (const rule of plan) {
      const outcome = this.state.isWon ? null : this.outcomeOf(rule);
      const walk = outcome && this.wayTo(rule);
      if (walk === null) continue;
      for (const passage of walk) this.step(passage, this.outcomeOf(passage));
      this.step(rule, outcome);
      this.made.push(rule);
    }
    return this;
  }

  /** The way to where a move can be made, or null if it cannot be made now. */
  walkTo(rule: Rule): Rule[] | null {
    return this.outcomeOf(rule) && this.wayTo(rule);
  }

  private outcomeOf(rule: Rule): Outcome | null {
    this.budget.spend(30 + 10 * rule.reads.length);
    const outcome = tryMove(this.model.game, this.state, rule);
    return outcome?.doesAnything() ? outcome : null;
  }

  private wayTo(rule: Rule): Rule[] | null {
    if (rule.room < 0 || rule.room === this.state.room) return [];
    const ways = waysFrom(this.state.room, passagesOf(this.model, this.state, this.budget));
    if (!ways.has(rule.room)) return null;
    const walk: Rule[] = [];
    for (let way = ways.get(rule.room); way; way = ways.get(way.from)) walk.unshift(way.rule);
    return walk;
  }

  private step(rule: Rule, outcome: Outcome | null): void {
    const { state } = this;
    if (outcome === null) throw new Error("The solver chose a move that cannot be made.");
    const gone: number[] = [];
    outcome.writes.forEach((flags, thing) => {
      if ((state.flags[thing] ?? 0) & ~flags & ACTIVE) gone.push(thing);
    });
    this.steps.push({
      rule,
      room: state.room,
      actors: outcome.actors,
      gone,
      destination: outcome.destination,
    });
    commit(state, rule, outcome);
  }
}
