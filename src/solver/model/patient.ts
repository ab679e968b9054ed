// A when: line ties together all the moves that could set it off. But if nothing can make its
// conditions false again, and it only wins or shows new things, it makes no difference when it acts.
// It is then a move of its own, and those others stay independent.
import { GONE, IN_ROOM } from "../../room/game/effects";
import { at } from "../../room/game/game";
import { type Change, type Rule, type Test, wins } from "../../rules/Rule";
import type { Rulebook } from "../../rules/Rulebook";
import type { Budget } from "../Budget";
import { heldIn, type Move } from "../moves/Move";
import type { Writers } from "./writers";

export function patientRules(
  book: Rulebook,
  moves: readonly Move[],
  writers: Writers,
  budget: Budget,
): Rule[] {
  const { rules, variables, start } = book;
  const watchers = rules.filter(({ trigger }) => trigger === "change");
  if (watchers.length === 0) return [];
  const crowds = moves.flatMap((move) => [
    move.spot?.under ?? [],
    ...heldIn(move).map(({ over }) => over),
  ]);
  const crowded = new Set(crowds.filter(({ length }) => length > 1).flat());

  function lasts({ variable, accepts }: Test, owner: Rule): boolean {
    const values = [...Array(at(variables.sizes, variable)).keys()].filter(accepts);
    return (writers.get(variable) ?? []).every(({ rule, change: { to, from } }) => {
      budget.spend(1 + values.length);
      return rule === owner || (from === undefined && values.every((value) => accepts(to(value))));
    });
  }
  function isHarmless({ variable, to }: Change, owner: Rule): boolean {
    const others = (writers.get(variable) ?? []).filter(({ rule }) => rule !== owner);
    const thing = variables.thingOf(variable);
    // Its last condition is that it has not acted yet.
    if (thing === undefined) return owner.conditions.at(-1)?.variable === variable;
    const { id, hidden } = thing;
    const needsItThere = ({ rule }: { rule: Rule }): boolean =>
      rule.thing === id || rule.target === id;
    return (
      hidden &&
      to(GONE) === IN_ROOM &&
      to(IN_ROOM) === IN_ROOM &&
      !crowded.has(id) &&
      others.every(needsItThere)
    );
  }
  return watchers.filter(
    (rule) =>
      !rule.conditions.every(({ variable, accepts }) => accepts(start[variable] ?? 0)) &&
      rule.conditions.every((test) => lasts(test, rule)) &&
      rule.changes.every((change) =>
        wins(rule) ? change.from === undefined : isHarmless(change, rule),
      ),
  );
}
