// Turns the paths that the search found into ones that a person would want to follow.
import { type Budget, within } from "./Budget";
import type { Model, Rule } from "./Model";
import { outlookOf } from "./outlook";
import { commit, tryMove } from "./play";
import { Replay, type Step } from "./replay";
import { canBeWon } from "./Search";
import { copyState, holds, type State } from "../room/state";

/** Above these sizes a tidier order, or the very shortest way, is not worth the time. */
const MOST_MOVES_TO_REORDER = 200;
const MOST_RULES_FOR_SHORTEST = 60;
const MOST_STATES_FOR_SHORTEST = 1500;

export class Shortener {
  constructor(
    private readonly model: Model,
    private readonly start: State,
    private readonly budget: Budget,
  ) {}

  /** A win from which no move can be left out. */
  walkthrough(path: readonly Rule[]): Step[] {
    const wins = (plan: readonly Rule[]): Rule[] | null => {
      const { state, made } = this.replay(plan);
      return state.isWon ? made : null;
    };
    const plan = this.withoutNeedless(path, wins);
    const { steps } = this.replay(plan);
    const nearestFirst = this.nearestFirst(plan);
    if (!nearestFirst.state.isWon || nearestFirst.steps.length > steps.length) return steps;
    return this.replay(this.withoutNeedless(nearestFirst.made, wins)).steps;
  }

  /** Moves of which the last, and no earlier one, makes the game impossible to win. */
  deadEnd(path: readonly Rule[], winningPath: readonly Rule[], searchBudget: Budget): Step[] {
    const fatal = path.slice(-1);
    const strands = (plan: readonly Rule[]): Rule[] | null => {
      const replay = this.replay(plan.slice(0, -1));
      const walk =
        plan.at(-1) === fatal[0] && fatal[0] !== undefined ? replay.walkTo(fatal[0]) : null;
      if (walk === null) return null;
      const made = [...replay.made, ...fatal];
      const before = copyState(replay.play(walk).state);
      const isLost = canBeWon(this.model, replay.play(fatal).state, searchBudget) === false;
      if (!isLost) return null;
      // The known way to win usually still works, and is quicker to try than a search.
      const wasWinnable =
        new Replay(this.model, before, this.budget).play(winningPath).state.isWon ||
        canBeWon(this.model, before, searchBudget) === true;
      return wasWinnable ? made : null;
    };
    return this.replay(this.withoutNeedless(path, strands)).steps;
  }

  /** The fewest moves that win, by a plain breadth-first search, if the game is small enough. */
  shortest(): Step[] | null {
    const outlook = outlookOf(this.model, this.start, this.model.rules, this.budget);
    if (outlook === null || outlook.rules.length > MOST_RULES_FOR_SHORTEST) return null;
    const mattering = [...outlook.mask.keys()].filter((thing) => outlook.mask[thing]);
    const seen = new Set<string>();
    const queue = [{ state: this.start, path: [] as Rule[] }];
    for (const { state, path } of queue) {
      for (const rule of outlook.rules) {
        const outcome =
          rule.room < 0 || rule.room === state.room ? tryMove(this.model.game, state, rule) : null;
        if (!outcome?.doesAnything()) continue;
        if (outcome.wins) return this.replay([...path, rule]).steps;
        const next = copyState(state);
        commit(next, rule, outcome);
        const key = String.fromCharCode(
          next.room,
          ...mattering.map((thing) => (next.flags[thing] ?? 0) & (outlook.mask[thing] ?? 0)),
        );
        if (seen.has(key)) continue;
        if (seen.add(key).size > MOST_STATES_FOR_SHORTEST) return null;
        queue.push({ state: next, path: [...path, rule] });
      }
    }
    return null;
  }

  private replay(plan: readonly Rule[]): Replay {
    return new Replay(this.model, this.start, this.budget).play(plan);
  }

  /** Leaves out runs of moves, ever shorter, as long as `attempt` accepts what remains. */
  private withoutNeedless(
    path: readonly Rule[],
    attempt: (plan: readonly Rule[]) => Rule[] | null,
  ): readonly Rule[] {
    let plan = path;
    let doubtful = this.doubtfulIn(plan);
    for (let size = doubtful.length; size > 0;) {
      const before = plan.length;
      for (let first = 0; first < doubtful.length;) {
        const left = new Set(doubtful.slice(first, first + size));
        const shorter = within(() => attempt(plan.filter((_, index) => !left.has(index))), null);
        if (shorter === null) first += size;
        else [plan, doubtful] = [shorter, this.doubtfulIn(shorter)];
      }
      if (size > 1 || plan.length === before)
        size = Math.min(size >> 1, Math.max(doubtful.length, 0));
    }
    return plan;
  }

  /** The positions of all but the last move and those that alone supply something it depends on. */
  private doubtfulIn(plan: readonly Rule[]): number[] {
    const suppliers = new Map<number, number>();
    const SEVERAL = -1;
    plan.forEach(({ sets }, index) =>
      sets.forEach((set) => suppliers.set(set, suppliers.has(set) ? SEVERAL : index)),
    );
    const certain = new Set([plan.length - 1]);
    for (const index of certain) {
      for (const need of plan[index]?.needs ?? []) {
        if (!holds(this.start.flags, need)) certain.add(suppliers.get(need) ?? SEVERAL);
      }
    }
    return [...plan.keys()].filter((index) => !certain.has(index));
  }

  /** The same moves, doing all that can be done in a room before leaving it. */
  private nearestFirst(plan: readonly Rule[]): Replay {
    const replay = this.replay([]);
    const left =
      this.model.doors.length > 0 && plan.length <= MOST_MOVES_TO_REORDER ? [...plan] : [];
    while (left.length > 0) {
      const distances = left.map((rule) => replay.walkTo(rule)?.length ?? Infinity);
      replay.play(left.splice(distances.indexOf(Math.min(...distances)), 1));
    }
    return replay;
  }
}
