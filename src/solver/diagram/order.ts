import { at } from "../../room/game/game";
import { ROOM, type State } from "../../rules/Rule";
import { append } from "../../rules/Rulebook";
import type { Budget } from "../Budget";
import type { Model } from "../model/Model";
import { BARRED, type Operator } from "../model/Operator";
import type { Move } from "../moves/Move";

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
    for (const { touches } of operators)
      for (const { variable, isChange } of touches) {
        const first = firstTwin.get(variable);
        if (first !== undefined)
          counts.set(first, (counts.get(first) ?? 0) + (isChange ? operators.length : 1));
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
  return [...order.map((variable) => twins.get(variable) ?? []), [ROOM]];
}
