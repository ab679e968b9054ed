import { append } from "../../room/game/append";
import { at, OUT_OF_TIME, USUAL_ENDING, type View } from "../../room/game/game";
import { roleOf } from "../../room/game/kinds";
import { isReply, type Rule, type Test } from "../../rules/Rule";
import { type Finding, finding } from "../findings";
import type { Operator } from "../model/Operator";
import { matters } from "../moves/Move";
import type { Step } from "../Step";
import type { Oracle } from "./Oracle";

const WORDS: Partial<Record<Rule["trigger"], string>> = { change: "when", say: "option" };

/** The on:, when:, option:, view: and ending: lines that are never used, each with the reason. */
export function idleLines(oracle: Oracle, walkthrough: readonly Step[]): Finding[] {
  const { model } = oracle;
  const { game, rules } = model.book;
  const used = new Set(walkthrough.flatMap((step) => step.rules));
  const cases = new Map<number, Operator[]>();

  function isIdle(rule: Rule): boolean {
    const { id, trigger, thing, conditions } = rule;
    // A reply to any thing is no move of the solver's.
    if (isReply(rule)) return oracle.canHold(conditions) === false;
    // Nor is a press that can only print.
    const pressed = trigger === "click" ? at(game.things, thing ?? 0) : null;
    if (pressed !== null && roleOf(pressed) === "click" && !matters(model.book, pressed))
      return model.book.rulesOf(pressed.id)[0]?.id !== id || oracle.canPress(pressed) === false;
    const isNeverMet = (cases.get(id) ?? []).every(
      ({ touches, move }) => oracle.admits(touches, move.room) === false,
    );
    return isNeverMet && (model.isComplete || oracle.admits([]) !== null);
  }
  function explain(rule: Rule): Finding {
    const { trigger, thing, target, conditions } = rule;
    const word = WORDS[trigger] ?? "on";
    if (oracle.canHold(conditions) === false) return finding(rule, "neverHolds", { word });
    if (trigger === "change") {
      const isTrueAtFirst = conditions.every(({ variable, accepts }) =>
        accepts(model.start[variable] ?? 0),
      );
      return finding(rule, isTrueAtFirst ? "holdsFromTheStart" : "neverHolds", { word });
    }
    const earlier = model.book
      .rulesOf(thing)
      .find(
        (other) =>
          trigger !== "say" &&
          other.id < rule.id &&
          other.trigger === trigger &&
          other.target === target &&
          !isIdle(other) &&
          oracle.canHold([...conditions, ...other.conditions]),
      );
    if (earlier !== undefined) return finding(rule, "shadowed", { word, line: earlier.line });
    const names = [thing, target].flatMap((id) => (id === null ? [] : at(game.things, id).name));
    return finding(rule, "neverAtHand", { word, names });
  }

  const lines = rules.slice(0, game.rules.length).filter(({ id }) => !used.has(id));
  if (lines.length + game.endings.length > 0) {
    // The first question may add cases to the model.
    oracle.admits([]);
    for (const operator of [...model.operators, ...model.remarks])
      for (const id of operator.rules) append(cases, id, operator);
  }
  const idle = lines.filter(isIdle).flatMap((rule) => {
    const found = oracle.isSpent ? [] : explain(rule);
    return oracle.isSpent ? [] : found;
  });
  const reached = new Set(
    rules.filter((rule) => rule.ending !== null && !isIdle(rule)).map(({ ending }) => ending),
  );
  const endings = game.endings
    .filter(
      ({ name }, index) => !reached.has(index) && name !== USUAL_ENDING && name !== OUT_OF_TIME,
    )
    .map((ending) => finding(ending, "endingNotReached", { name: ending.name }));
  return [...idle, ...endings, ...game.things.flatMap(({ views }) => idleViews(oracle, views))];
}

function idleViews(oracle: Oracle, views: readonly View[]): Finding[] {
  const { variables } = oracle.model.book;
  const testsOf = views.map(({ conditions }) =>
    conditions.map((condition) => variables.test(condition)),
  );
  return views.flatMap((view, index): Finding[] => {
    const tests = at(testsOf, index);
    if (oracle.canHold(tests) === false) return [finding(view, "neverHolds", { word: "view" })];
    if (oracle.isSpent) return [];
    const failsWith = (test: Test): boolean =>
      oracle.canHold([...tests, { ...test, accepts: (value) => !test.accepts(value) }]) !== false;
    const earlier = views.slice(0, index).find((_, other) => !at(testsOf, other).some(failsWith));
    return earlier === undefined
      ? []
      : [finding(view, "shadowed", { word: "view", line: earlier.line })];
  });
}
