import { at } from "../../room/game/game";
import { ROOM, type State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import {
  admits,
  after,
  BARRED,
  conflict,
  enables,
  isWalk,
  type Operator,
  STAYS,
  type Touch,
} from "../model/Operator";
import { Prospect } from "../model/Prospect";
import { ANYWHERE } from "../moves/Move";
import { regionOf } from "./rooms";

/** What can still happen and still matter. It stays true of every later state, if less sharp. */
interface Outlook {
  readonly operators: readonly Operator[];
  /** By variable, whether the outcome can depend on it. */
  readonly matters: Uint8Array;
  /** Rooms joined by walks that nothing can spoil. They count as one place. */
  readonly region: ReadonlySet<number>;
  /** The operators that lead out of it. */
  readonly exits: readonly Operator[];
}

const AS_TEXT = new TextDecoder("latin1");

/** A state during the search, and which of its moves have to be tried. */
export class Position {
  private constructor(
    private readonly model: Model,
    private readonly budget: Budget,
    readonly state: State,
    readonly outlook: Outlook,
    /** By operator. */
    private readonly isOpen: Uint8Array,
  ) {}

  /** Null if the game is plainly lost. `candidates` must include all that can still matter. */
  static assess(
    model: Model,
    budget: Budget,
    state: State,
    candidates: readonly Operator[],
  ): Position | null {
    budget.spend(state.length);
    const { operators: possible } = new Prospect(model, state, candidates, budget);
    if (!possible.some(({ wins }) => wins)) return null;

    const isPossible = new Uint8Array(model.operators.length);
    for (const { id } of possible) isPossible[id] = 1;
    const isOpen = new Uint8Array(model.operators.length);
    const matters = new Uint8Array(state.length);
    const waiting = possible.filter(({ wins, destination }) => wins || destination !== STAYS);
    for (let operator; (operator = waiting.pop());) {
      if (isOpen[operator.id] || !isPossible[operator.id]) continue;
      isOpen[operator.id] = 1;
      budget.spend(3 * operator.touches.length);
      for (const { variable, isGuard } of operator.touches) {
        if (!isGuard || matters[variable]) continue;
        matters[variable] = 1;
        for (const { isChange, operators } of at(model.touches, variable))
          if (isChange) for (const changer of operators) waiting.push(changer);
      }
    }

    const changesAnything = ({ id, wins }: Operator): boolean => isOpen[id] === 1 && !wins;
    const isSpoilt = (need: Touch): boolean =>
      at(model.touches, need.variable).some(
        (other) => conflict(need, other) && other.operators.some(changesAnything),
      );
    budget.spend(20 * model.walks.length);
    const lasting = model.walks.filter(
      ({ touches }) => admits(touches, state) && !touches.some(isSpoilt),
    );
    const region = regionOf(state[ROOM] ?? 0, lasting);
    const operators = possible.filter(({ id }) => isOpen[id]);
    const exits = operators.filter(
      ({ move: { room }, destination, wins }) =>
        !wins &&
        destination !== STAYS &&
        !region.has(destination) &&
        (room === ANYWHERE || region.has(room)),
    );
    return new Position(model, budget, state, { operators, matters, region, exits }, isOpen);
  }

  copy(): Position {
    this.budget.spend(this.state.length >> 5);
    return new Position(
      this.model,
      this.budget,
      this.state.slice(),
      this.outlook,
      this.isOpen.slice(),
    );
  }

  /** Equal for two states only if all that can follow from them is the same. */
  key(): string {
    const { matters, region } = this.outlook;
    this.budget.spend(matters.length);
    const values = this.state.map((value, variable) => (matters[variable] ? value + 1 : 0));
    values[ROOM] = Math.min(...region);
    return AS_TEXT.decode(values);
  }

  canMake(operator: Operator): boolean {
    this.budget.spend(2 + operator.touches.length);
    const goesNowhere = isWalk(operator) && this.outlook.region.has(operator.destination);
    return (
      this.isOpen[operator.id] === 1 &&
      this.canReach(operator) &&
      !goesNowhere &&
      admits(operator.touches, this.state)
    );
  }

  isExit({ destination, wins }: Operator): boolean {
    return !wins && destination !== STAYS && !this.outlook.region.has(destination);
  }

  /** Makes a move, and returns those that it may have made possible. After an exit, only the state is of use. */
  make({ touches, destination }: Operator): Operator[] {
    if (destination !== STAYS) this.state[ROOM] = destination;
    const changes = touches.filter(({ isChange }) => isChange);
    for (const change of changes)
      this.state[change.variable] = after(change, this.state[change.variable]);
    this.closeBarred(changes.map(({ variable }) => variable));
    return changes.flatMap(({ variable }) => this.openOf(at(this.model.touches, variable)));
  }

  /**
   * The possible moves of a stubborn set (Valmari) around `seeds`: no run of other moves can affect
   * them, or make a seed possible. Null if there are more than `most`.
   */
  choicesAround(seeds: readonly Operator[], most: number): Operator[] | null {
    const { model, state, outlook } = this;
    const members = new Set<Operator>();
    const added = new Set<Touch | readonly Operator[]>();
    const choices = new Set<Operator>();
    const addAll = (operators: readonly Operator[]): void => {
      if (added.has(operators)) return;
      added.add(operators);
      for (const operator of operators) {
        this.budget.spend(1);
        if (choices.size > most) return;
        if (!this.isOpen[operator.id] || members.has(operator)) continue;
        members.add(operator);
        if (this.canMake(operator)) choices.add(operator);
      }
    };
    const enablersOf = (need: Touch): Operator[] =>
      this.openOf(at(model.touches, need.variable).filter((touch) => enables(touch, need))).filter(
        (operator) => !operator.wins && !members.has(operator),
      );

    addAll(seeds);
    for (const operator of members) {
      this.budget.spend(20);
      if (choices.has(operator)) {
        addAll(this.isExit(operator) ? outlook.operators : outlook.exits);
        for (const touch of operator.touches) {
          if (choices.size > most) break;
          if (!outlook.matters[touch.variable] || added.has(touch)) continue;
          added.add(touch);
          for (const other of at(model.touches, touch.variable))
            if (conflict(touch, other)) addAll(other.operators);
        }
      } else {
        const missing = operator.touches
          .filter((touch) => after(touch, state[touch.variable]) === BARRED)
          .map(enablersOf);
        if (missing.length > 0)
          addAll(missing.reduce((few, other) => (other.length < few.length ? other : few)));
        else if (!this.canReach(operator)) addAll(outlook.exits);
      }
      if (choices.size > most) return null;
    }
    return [...choices];
  }

  /** Whether these moves all leave the same game, such as a key and its spare on one lock. */
  areInterchangeable(choices: readonly Operator[]): boolean {
    if (choices.some((operator) => operator.wins || this.isExit(operator))) return false;
    const afterwards = choices.map((operator) => {
      const position = this.copy();
      position.make(operator);
      return position;
    });
    const isMoot = ({ variable }: Touch): boolean => {
      const guards = at(this.model.touches, variable).filter(({ isGuard }) => isGuard);
      return (
        new Set(afterwards.map(({ state }) => state[variable])).size === 1 ||
        afterwards.every((position) => position.openOf(guards).length === 0)
      );
    };
    return choices.every(({ touches }) => touches.every(isMoot));
  }

  /** Closes the operators that need a value which can never come back. */
  private closeBarred(changed: number[]): void {
    for (const variable of changed) {
      const touches = at(this.model.touches, variable).filter(({ operators }) =>
        operators.some(({ id }) => this.isOpen[id]),
      );
      const values = new Set([this.state[variable]]);
      for (const value of values) {
        this.budget.spend(5 + touches.length);
        for (const touch of touches)
          if (after(touch, value) !== BARRED) values.add(after(touch, value));
      }
      const barred = touches.filter((touch) =>
        [...values].every((value) => after(touch, value) === BARRED),
      );
      for (const { id, touches } of this.openOf(barred)) {
        this.isOpen[id] = 0;
        for (const touch of touches) if (touch.isChange) changed.push(touch.variable);
      }
    }
  }

  private openOf(touches: readonly Touch[]): Operator[] {
    const open: Operator[] = [];
    for (const { operators } of touches) {
      this.budget.spend(operators.length);
      for (const operator of operators) if (this.isOpen[operator.id]) open.push(operator);
    }
    return open;
  }

  private canReach({ move: { room } }: Operator): boolean {
    return room === ANYWHERE || this.outlook.region.has(room);
  }
}
