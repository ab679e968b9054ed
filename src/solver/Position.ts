import type { Budget } from "./Budget";
import type { Model, Rule } from "./Model";
import { isFinished, keyOf, type Outlook, outlookOf } from "./outlook";
import { commit, type Outcome, tryMove } from "./play";
import { copyState, holds, type State } from "../room/state";
import { regionOf, threatsOf } from "./travel";

/** A state during the search, and which of its moves have to be tried. */
export class Position {
  private region: ReadonlySet<number>;

  private constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    readonly state: State,
    /** These two may be an earlier position's: they then cover more than they need to. */
    readonly outlook: Outlook,
    private readonly threats: ReadonlySet<Rule>,
  ) {
    this.region = regionOf(model, state, budget);
  }

  /** Null if the game is plainly lost. `rules` must include all that can still matter. */
  static assess(
    model: Model,
    budget: Budget,
    state: State,
    rules: readonly Rule[],
  ): Position | null {
    const outlook = outlookOf(model, state, rules, budget);
    return outlook === null
      ? null
      : new Position(model, budget, state, outlook, threatsOf(model, state, outlook, budget));
  }

  copy(): Position {
    const outlook = { ...this.outlook, isLive: this.outlook.isLive.slice() };
    this.budget.spend(this.state.flags.length >> 6);
    return new Position(this.model, this.budget, copyState(this.state), outlook, this.threats);
  }

  key(): string {
    return keyOf(this.state, this.outlook, Math.min(...this.region));
  }

  isThreat(rule: Rule): boolean {
    return this.threats.has(rule);
  }

  /** What a move would do, if the player can make it from here and it would get anywhere. */
  outcomeOf(rule: Rule): Outcome | null {
    if (!this.canReach(rule) || !rule.needs.every((need) => holds(this.state.flags, need)))
      return null;
    this.budget.spend(20 + 5 * rule.reads.length + 5 * rule.sets.length);
    const outcome = tryMove(this.model.game, this.state, rule);
    if (outcome === null) return null;
    const leaves = outcome.destination !== null && !this.region.has(outcome.destination);
    return outcome.wins || leaves || outcome.changes(this.outlook.mask) ? outcome : null;
  }

  /** Makes a move, and returns the moves that it may have made possible. */
  make(rule: Rule): Rule[] {
    const outcome = this.outcomeOf(rule);
    if (outcome === null) throw new Error("The solver chose a move that cannot be made.");
    commit(this.state, rule, outcome);
    this.retireNeedersOf(rule.clears);
    const affected = [...rule.sets, ...rule.clears].flatMap((changed) => [
      ...this.model.needers.of(changed),
      ...this.model.readers.of(changed),
    ]);
    if (
      outcome.destination !== null ||
      affected.some(({ destinations }) => destinations.length > 0)
    ) {
      const before = this.region;
      this.region = regionOf(this.model, this.state, this.budget);
      return affected.concat(
        [...this.region]
          .filter((room) => !before.has(room))
          .flatMap((room) => this.model.inRoom.of(room)),
      );
    }
    return affected;
  }

  /**
   * The possible moves of a stubborn set (Valmari) around `seed`: no run of other moves can affect
   * them, so trying only these still reaches every way the game can end. Null if more than `most`.
   */
  choicesAround(seed: Rule, most: number): Rule[] | null {
    const { needers, readers, setters, clearers } = this.model;
    const { flags } = this.state;
    const members = new Set([seed]);
    const choices: Rule[] = [];
    const add = (rules: Iterable<Rule>): void => {
      for (const rule of rules) if (this.isOpen(rule)) members.add(rule);
    };
    const cost = (need: number): number =>
      setters.of(need).filter((rule) => !members.has(rule) && this.isOpen(rule)).length;

    for (const rule of members) {
      this.budget.spend(10);
      const missing = rule.needs.filter((need) => !holds(flags, need));
      if (missing.length > 0) {
        add(setters.of(missing.reduce((best, need) => (cost(need) < cost(best) ? need : best))));
        continue;
      }
      if (!this.canReach(rule)) {
        this.budget.spend(this.model.doors.length);
        add(
          this.model.doors.filter(
            (door) =>
              this.canReach(door) && door.destinations.some((room) => !this.region.has(room)),
          ),
        );
        continue;
      }
      if (this.outcomeOf(rule) !== null) {
        if (choices.push(rule) > most) return null;
        if (this.threats.has(rule))
          return most < Infinity
            ? null
            : this.outlook.rules.filter((other) => this.outcomeOf(other) !== null);
        add(this.threats);
      }
      const matters = (changed: number): boolean => holds(this.outlook.mask, changed);
      for (const need of rule.needs) add(clearers.of(need));
      for (const read of rule.reads) [setters, clearers].forEach((index) => add(index.of(read)));
      for (const set of rule.sets.filter(matters))
        [readers, clearers].forEach((index) => add(index.of(set)));
      for (const cleared of rule.clears.filter(matters))
        [needers, readers, setters].forEach((index) => add(index.of(cleared)));
    }
    return choices;
  }

  /** Whether these moves all leave the same game, such as a key and its spare on one lock. */
  areInterchangeable(rules: readonly Rule[]): boolean {
    const isAlike = ({ destinations, mayWin, sets }: Rule): boolean =>
      destinations.length === 0 && !mayWin && sets.length === rules[0]?.sets.length;
    if (!rules.every(isAlike)) return false;
    const afterwards = rules.map((rule) => {
      const position = this.copy();
      position.make(rule);
      return position;
    });
    const isMoot = (changed: number): boolean =>
      new Set(afterwards.map(({ state }) => holds(state.flags, changed))).size === 1 ||
      [...this.model.needers.of(changed), ...this.model.readers.of(changed)].every(
        (user) => !afterwards.some((position) => position.isOpen(user)),
      );
    return rules.every(({ sets, clears }) => sets.every(isMoot) && clears.every(isMoot));
  }

  isOpen(rule: Rule): boolean {
    this.budget.spend(1);
    return this.outlook.isLive[rule.id] === 1 && !isFinished(rule, this.state);
  }

  /** Closes the moves that need something which can never come back. */
  private retireNeedersOf(facts: readonly number[]): void {
    const { needers, setters } = this.model;
    const doubtful = [...facts];
    for (const fact of doubtful) {
      if (holds(this.state.flags, fact) || setters.of(fact).some((rule) => this.isOpen(rule)))
        continue;
      for (const rule of needers.of(fact).filter((needer) => this.isOpen(needer))) {
        this.outlook.isLive[rule.id] = 0;
        for (const set of rule.sets) doubtful.push(set);
      }
    }
  }

  private canReach({ room }: Rule): boolean {
    return room < 0 || this.region.has(room);
  }
}
