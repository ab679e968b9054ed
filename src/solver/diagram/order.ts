import { append } from "../../room/game/append";
import { at } from "../../room/game/game";
import { ROOM, type State } from "../../rules/Rule";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { BARRED, type Operator } from "../model/Operator";
import type { Move } from "../moves/Move";

const MANY_MOVES = 6;

interface Group {
  readonly variables: readonly number[];
  left: number;
}

/** The variables that can change. */
export function changingIn({ touches }: Model): number[] {
  return [...touches.keys()].filter((variable) =>
    at(touches, variable).some(({ isChange }) => isChange),
  );
}

/** By the first of them, variables that are always equal, because the same moves give them the same values. */
function findTwins(model: Model, start: State): Map<number, number[]> {
  const alike = new Map<string, number[]>();
  for (const variable of changingIn(model)) {
    const writes = at(model.touches, variable).flatMap(({ table, isChange, operators }) => {
      const results = new Set(table.filter((value) => value !== BARRED));
      const result = results.size === 1 ? [...results].join() : `by ${variable}`;
      return isChange ? operators.map(({ id }) => `${id} ${result}`) : [];
    });
    append(alike, [model.sizes[variable], start[variable], ...writes.sort()].join(), variable);
  }
  return new Map([...alike.values()].map((variables) => [at(variables, 0), variables]));
}

/**
 * The variables of each level. Those of one move lie near one another, on which a diagram's size depends. The room comes
 * last: nearly every move asks for it, and there they can all share the answer.
 */
export function orderVariables(model: Model, start: State, budget: Budget): number[][] {
  const twins = findTwins(model, start);
  const firstTwin = new Map(
    [...twins].flatMap(([first, all]) => all.map((variable) => [variable, first])),
  );
  const cases = new Map<Move, Operator[]>();
  for (const operator of model.operators) append(cases, operator.move, operator);
  const groupsOf = new Map<number, Group[]>();
  for (const operators of cases.values()) {
    const counts = new Map<number, number>();
    for (const operator of operators) {
      const weight = setsOffWhen(model, operator) ? 1 : operators.length;
      for (const { variable, isChange } of operator.touches) {
        const first = firstTwin.get(variable);
        if (first !== undefined)
          counts.set(first, (counts.get(first) ?? 0) + (isChange ? weight : 1));
      }
    }
    // What only some of its cases ask about, as a when: line does, binds a move but loosely.
    const variables = [...counts]
      .filter(([, count]) => count >= operators.length)
      .map(([variable]) => variable);
    for (const members of variables.length < counts.size
      ? [variables, [...counts.keys()]]
      : [variables]) {
      const group = { variables: members, left: members.length };
      for (const variable of members) append(groupsOf, variable, group);
    }
  }

  /** Finishing a group that has been begun is good, and beginning another is bad. */
  const merit = ({ variables, left }: Group): number =>
    left < variables.length ? 1 / left ** 2 : left > 1 ? -0.001 : 0;
  const merits = new Map(
    [...twins.keys()].map((variable) => [
      variable,
      (groupsOf.get(variable) ?? []).reduce((sum, group) => sum + merit(group), 0),
    ]),
  );
  const order: number[] = [];
  while (merits.size > 0) {
    budget.spend(merits.size);
    let [best, highest] = [ROOM, -Infinity];
    merits.forEach((value, variable) => {
      if (value > highest + 1e-9) [best, highest] = [variable, value];
    });
    order.push(best);
    merits.delete(best);
    for (const group of groupsOf.get(best) ?? []) {
      const before = merit(group);
      const gain = --group.left > 0 ? merit(group) - before : 0;
      for (const variable of group.variables)
        if (merits.has(variable)) merits.set(variable, (merits.get(variable) ?? 0) + gain);
    }
  }
  return [...withCountersLower(model, order).map((variable) => twins.get(variable) ?? []), [ROOM]];
}

/**
 * A variable that many moves change goes below all else that they change, where they can share the work
 * of changing it. What its when: lines change depends on it, and so goes below it.
 */
function withCountersLower(model: Model, first: readonly number[]): readonly number[] {
  const isDirect = (operator: Operator): boolean => !setsOffWhen(model, operator);
  const changedDirectly = changedBy(model.operators.filter(isDirect));
  let order = first;
  for (const counter of first.filter((variable) => at(model.sizes, variable) > MANY_MOVES)) {
    const changers = at(model.touches, counter).flatMap(({ isChange, operators }) =>
      isChange ? operators : [],
    );
    if (new Set(changers.map(({ move }) => move)).size < MANY_MOVES) continue;
    const partners = changedBy(changers.filter(isDirect)).add(counter);
    const all = changedBy(changers);
    const top = order.findIndex((variable) => all.has(variable));
    const start = order.findIndex((variable) => partners.has(variable));
    const end = order.findLastIndex((variable) => partners.has(variable)) + 1;
    const among = order.slice(start, end).filter((variable) => variable !== counter);
    const follows = (variable: number): boolean =>
      all.has(variable) && !changedDirectly.has(variable);
    order = [
      ...order.slice(0, top),
      ...among.filter((variable) => !follows(variable)),
      counter,
      ...among.filter(follows),
      ...order.slice(top, start),
      ...order.slice(end),
    ];
  }
  return order;
}

function changedBy(operators: readonly Operator[]): Set<number> {
  const changed = new Set<number>();
  for (const { touches } of operators)
    for (const { variable, isChange } of touches) if (isChange) changed.add(variable);
  return changed;
}

function setsOffWhen({ book }: Model, { rules }: Operator): boolean {
  return rules.some((id) => at(book.rules, id).trigger === "change");
}
