// A depth-first search that makes harmless moves without branching, and at a fork tries only a
// stubborn set. That set is built around the winning moves, so it holds a first move of some shortest
// win, and going round in circles cannot put off any move for ever.
import { at } from "../../room/game/game";
import type { State } from "../../rules/Rule";
import { type Budget, within } from "../Budget";
import type { Model } from "../model/Model";
import { after, BARRED, type Operator, STAYS } from "../model/Operator";
import { isStack, type Move } from "../moves/Move";
import { type Aim, MOST_DEAD_ENDS } from "../Verdict";
import { Fork, type Road } from "./Fork";
import { Position } from "./Position";

/** Up to this many conflicting moves are compared, in case the choice makes no difference. */
const MOST_ALIKE = 4;
/** How much longer to look for more dead ends, once the verdict is known. */
const EXTRA_STEPS = 500_000;

/** Its paths leave out walking between rooms. */
export class Search {
  readonly winningPath: readonly Operator[] | null;
  /** By the move that loses a winnable game, a path that ends with it. */
  readonly deadEnds = new Map<Move, Operator[]>();
  /** False if the budget ran out first. */
  readonly isDecided: boolean;

  private hasMetLoss: boolean = false;
  private readonly root: Fork = new Fork(1);
  private readonly known = new Map<string, Fork>();
  private readonly unfinished: { fork: Fork; position: Position; untried: Operator[] }[] = [];

  constructor(
    private readonly model: Model,
    start: State,
    private readonly aim: Aim,
    private readonly budget: Budget,
  ) {
    this.isDecided = within(() => this.run(start.slice()), false) || this.deadEnds.size > 0;
    this.winningPath = this.root.isWinnable ? this.root.pathToWin() : null;
  }

  private run(start: State): true {
    const { model, budget, unfinished, deadEnds } = this;
    model.complete(() => start, budget);
    const first: Operator[] = [];
    this.join(this.root, first, this.settle(first, start, nearTheirUses(model)));
    let stopAt = Infinity;
    for (let last; (last = unfinished.at(-1));) {
      if (deadEnds.size > 0) stopAt = Math.min(stopAt, budget.spent + EXTRA_STEPS);
      if (this.aim === "a win" && this.root.isWinnable) return true;
      if (budget.spent > stopAt || deadEnds.size >= MOST_DEAD_ENDS) return true;

      const choice = last.untried.shift();
      if (last.untried.length === 0) unfinished.pop();
      if (choice === undefined) continue;
      const position = last.position.copy();
      const path = [choice];
      const next = position.make(choice);
      const isOver = choice.wins || position.isExit(choice);
      const known = isOver ? undefined : this.known.get(position.key());
      if (!isOver && known === undefined) this.makeHarmlessMoves(position, next, path);
      this.join(
        last.fork,
        path,
        known ?? this.settle(path, position.state, position.outlook.operators),
      );
    }
    // Whatever is still in doubt can only go round in circles.
    const circling = [...this.known.values()].filter(({ isWinnable }) => isWinnable === null);
    for (const fork of circling) fork.isWinnable = false;
    this.passBack(circling.flatMap(({ entries }) => entries));
    return true;
  }

  private join(from: Fork, operators: readonly Operator[], to: Fork): void {
    const road = { from, operators, to };
    road.to.entries.push(road);
    this.hasMetLoss ||= road.to.isWinnable === false;
    this.passBack([road]);
  }

  private passBack(roads: Road[]): void {
    for (const { from, operators } of Fork.passBack(roads)) {
      const fatal = at(operators, 0);
      const path = [...from.pathHere(), fatal];
      this.budget.spent += path.length;
      if (path.length < (this.deadEnds.get(fatal.move)?.length ?? Infinity))
        this.deadEnds.set(fatal.move, path);
    }
  }

  /** Plays on, adding to `path`, as far as the next fork or the end. */
  private settle(path: Operator[], state: State, candidates: readonly Operator[]): Fork {
    for (let operators = candidates; !path.at(-1)?.wins;) {
      const position = Position.assess(this.model, this.budget, state, operators);
      if (position === null) return new Fork(0, false);
      const key = position.key();
      const known = this.known.get(key);
      if (known !== undefined) return known;
      operators = position.outlook.operators;
      if (this.makeHarmlessMoves(position, operators, path)) continue;

      const choices =
        position.choicesAround(
          operators.filter(({ wins }) => wins),
          Infinity,
        ) ?? [];
      const fork = new Fork(choices.length, choices.length > 0 ? null : false);
      this.known.set(key, fork);
      // A trap tends to show itself at once, so until one is met, the moves that change most go first.
      const harm = (operator: Operator): number =>
        (this.aim === "a win" || this.hasMetLoss ? -1 : 1) *
        (position.isExit(operator) ? 1e6 : operator.touches.length);
      const urgency = (operator: Operator): number =>
        operator.wins ? 1e9 : isStack(operator.move) ? -1e9 : harm(operator);
      this.unfinished.push({
        fork,
        position,
        untried: choices.sort((a, b) => urgency(b) - urgency(a)),
      });
      return fork;
    }
    return new Fork(0, true);
  }

  /** Makes every move that conflicts with no other that differs from it, and tells whether there was one. */
  private makeHarmlessMoves(
    position: Position,
    candidates: readonly Operator[],
    path: Operator[],
  ): boolean {
    const made = new Set(path);
    const before = path.length;
    const waiting = candidates.toReversed();
    for (let operator; (operator = waiting.pop());) {
      if (
        made.has(operator) ||
        !position.canMake(operator) ||
        position.isExit(operator) ||
        isStack(operator.move)
      )
        continue;
      if (!operator.wins && !usesSomethingUp(operator)) continue;
      const choices = position.choicesAround([operator], MOST_ALIKE);
      if (choices === null || (choices.length > 1 && !position.areInterchangeable(choices)))
        continue;
      path.push(operator);
      made.add(operator);
      if (operator.wins) break;
      for (const next of position.make(operator)) waiting.push(next);
    }
    return path.length > before;
  }
}

function usesSomethingUp({ touches }: Operator): boolean {
  return touches.some((touch) =>
    touch.table.every((to) => to === BARRED || after(touch, to) === BARRED),
  );
}

const orders = new WeakMap<Model, readonly Operator[]>();

/** The operators, each after those that it depends on, so that one puzzle is settled before the next. */
function nearTheirUses(model: Model): readonly Operator[] {
  const known = orders.get(model);
  if (known !== undefined) return known;
  const ordered = new Set<Operator>();
  const seen = new Uint8Array(model.operators.length);
  const seenVariables = new Uint8Array(model.sizes.length);
  const stack = [
    ...model.operators.filter(({ wins, destination }) => !wins && destination !== STAYS),
    ...model.operators.filter(({ wins }) => wins),
  ];
  for (let operator; (operator = stack.at(-1));) {
    if (seen[operator.id]) {
      ordered.add(operator);
      stack.pop();
      continue;
    }
    seen[operator.id] = 1;
    for (const { variable, isGuard } of operator.touches) {
      if (!isGuard || seenVariables[variable]) continue;
      seenVariables[variable] = 1;
      for (const { isChange, operators } of at(model.touches, variable))
        for (const other of isChange ? operators : []) if (!seen[other.id]) stack.push(other);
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
