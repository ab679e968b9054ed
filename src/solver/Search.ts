import { type Budget, within } from "./Budget";
import type { Model, Rule } from "./Model";
import { Position } from "./Position";
import { copyState, type State } from "../room/state";

/** A place where the player has a real choice. */
interface Fork {
  readonly position: Position;
  readonly key: string;
  readonly untried: Rule[];
  readonly depth: number;
  readonly losing: Rule[];
  isWinnable: boolean;
}

const MOST_DEAD_ENDS = 20;
/** Up to this many conflicting moves are compared, in case the choice makes no difference. */
const MOST_ALIKE = 4;
/** How much longer to look for more dead ends, once the verdict is known. */
const EXTRA_STEPS = 500_000;

/**
 * A depth-first search of how a game can end. Every move uses something up, so it meets no cycles.
 * Paths leave out walking between rooms.
 */
export class Search {
  winningPath: Rule[] | null = null;
  /** By the move that loses a winnable game, a path that ends with it. */
  readonly deadEnds = new Map<Rule, Rule[]>();
  /** False if the budget ran out first. */
  readonly isDecided: boolean;

  private readonly path: Rule[] = [];
  private readonly forks: Fork[] = [];
  private readonly known = new Map<string, boolean>();

  constructor(
    private readonly model: Model,
    start: State,
    private readonly seeks: "a win" | "dead ends too",
    private readonly budget: Budget,
  ) {
    this.isDecided = within(() => this.run(copyState(start)), false) || this.deadEnds.size > 0;
  }

  private run(start: State): true {
    let result = this.settle(start, nearTheirUses(this.model));
    let stopAt = Infinity;
    for (let fork = this.forks.at(-1); fork !== undefined; fork = this.forks.at(-1)) {
      if (result !== null) this.record(fork, result);
      if (this.seeks === "a win" && this.winningPath !== null) break;
      if (this.deadEnds.size > 0) stopAt = Math.min(stopAt, this.budget.spent + EXTRA_STEPS);
      if (this.budget.spent > stopAt || this.deadEnds.size >= MOST_DEAD_ENDS) break;

      const rule = fork.untried.shift();
      if (rule === undefined) {
        this.known.set(fork.key, (result = fork.isWinnable));
        this.forks.pop();
        continue;
      }
      this.path.length = fork.depth;
      this.path.push(rule);
      const position = fork.position.copy();
      this.makeHarmlessMoves(position, position.make(rule));
      result = this.settle(position.state, position.outlook.rules);
    }
    return true;
  }

  private record(fork: Fork, isWinnable: boolean): void {
    const tried = this.path[fork.depth];
    if (!isWinnable && tried !== undefined) fork.losing.push(tried);
    fork.isWinnable ||= isWinnable;
    if (!fork.isWinnable) return;
    for (const rule of fork.losing.splice(0)) {
      // The search goes back towards the start, so a later find is usually a shorter one.
      this.deadEnds.set(rule, [...this.path.slice(0, fork.depth), rule]);
    }
  }

  /** Plays on until it knows whether the state can be won; or opens a fork, and returns null. */
  private settle(state: State, candidates: readonly Rule[]): boolean | null {
    for (let rules = candidates; !state.isWon;) {
      const position = Position.assess(this.model, this.budget, state, rules);
      if (position === null) return false;
      const key = position.key();
      const known = this.known.get(key);
      if (known !== undefined) return known;
      rules = position.outlook.rules;
      if (this.makeHarmlessMoves(position, rules)) continue;

      const seed = rules.find((rule) => position.outcomeOf(rule) !== null);
      if (seed === undefined) return false;
      // A trap tends to show itself at once, so the moves that cost most go first.
      const harm = (rule: Rule): number => (position.isThreat(rule) ? 1e9 : rule.clears.length);
      const untried = (position.choicesAround(seed, Infinity) ?? []).sort(
        (a, b) => harm(b) - harm(a),
      );
      this.forks.push({
        position,
        key,
        untried,
        depth: this.path.length,
        losing: [],
        isWinnable: false,
      });
      return null;
    }
    this.winningPath ??= [...this.path];
    return true;
  }

  /** Makes every move that conflicts with no other that differs from it, and tells whether there was one. */
  private makeHarmlessMoves(position: Position, candidates: readonly Rule[]): boolean {
    const before = this.path.length;
    const waiting = candidates.toReversed();
    for (
      let rule = waiting.pop();
      rule !== undefined && !position.state.isWon;
      rule = waiting.pop()
    ) {
      if (!position.isOpen(rule) || position.outcomeOf(rule) === null) continue;
      const choices = position.choicesAround(rule, MOST_ALIKE);
      if (choices === null || (choices.length > 1 && !position.areInterchangeable(choices)))
        continue;
      this.path.push(rule);
      for (const next of position.make(rule)) waiting.push(next);
    }
    return this.path.length > before;
  }
}

const orders = new WeakMap<Model, readonly Rule[]>();

/** The rules, each after those that it depends on, so that one puzzle is settled before the next. */
function nearTheirUses(model: Model): readonly Rule[] {
  const known = orders.get(model);
  if (known !== undefined) return known;
  const ordered = new Set<Rule>();
  const seenRules = new Set<Rule>();
  const seenFacts = new Set<number>();
  const stack = [...model.doors, ...model.rules.filter(({ mayWin }) => mayWin)];
  for (let rule = stack.at(-1); rule !== undefined; rule = stack.at(-1)) {
    if (seenRules.has(rule)) {
      ordered.add(rule);
      stack.pop();
      continue;
    }
    seenRules.add(rule);
    for (const wanted of [...rule.needs, ...rule.reads].filter((each) => !seenFacts.has(each))) {
      seenFacts.add(wanted);
      for (const other of [...model.clearers.of(wanted), ...model.setters.of(wanted)])
        if (!seenRules.has(other)) stack.push(other);
    }
  }
  orders.set(model, [...ordered]);
  return [...ordered];
}

/** Null if the budget runs out first. */
export function canBeWon(model: Model, state: State, budget: Budget): boolean | null {
  const search = new Search(model, state, "a win", budget);
  return search.winningPath !== null ? true : search.isDecided ? false : null;
}
