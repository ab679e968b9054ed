// What a player has to do, and what each task waits for.
import { append } from "../room/game/append";
import { IN_ROOM } from "../room/game/effects";
import { at, roomsAround, type Written } from "../room/game/game";
import { kindOf } from "../room/game/kinds";
import { type Change, destinationOf, isReply, ROOM, type Rule, type Test } from "../rules/Rule";
import { type Rulebook, shownBy } from "../rules/Rulebook";

/** All the rules of one gesture, or a when: line. */
export interface Task extends Written {
  readonly id: number;
  readonly rules: readonly Rule[];
  readonly caption: string;
  readonly note: string;
  /** The rooms that it is the first way into. */
  readonly opens: readonly number[];
  /** False if it only prints, or leads back. */
  readonly isProgress: boolean;
}

export function listTasks(book: Rulebook): Task[] {
  const { rooms, things } = book.game;
  const gestures = new Map<string, Rule[]>();
  for (const rule of book.rules) {
    const { id, trigger, thing, target } = rule;
    const isAlone = trigger === "change" || trigger === "say";
    if (trigger !== "take" && trigger !== "back" && !isReply(rule))
      append(gestures, isAlone ? `${id}` : `${thing} ${target}`, rule);
  }
  // Rooms are numbered in the order in which they are reached.
  const opened = new Set([0]);
  return [...gestures.values()].map((rules, id) => {
    const first = rules.find(({ changes }) => changes.length > 0) ?? at(rules, 0);
    const { room } = things[first.target ?? first.thing ?? -1] ?? first;
    const destinations = [...new Set(rules.flatMap((rule) => destinationOf(rule) ?? []))];
    const file = roomsAround(book.game, room).pop() ?? room;
    const opens = destinations.filter((to) => to > file && !opened.has(to));
    for (const to of opens) opened.add(to);
    const changesMore = ({ changes, usesUp }: Rule): boolean =>
      usesUp.length > 0 || changes.some(({ variable }) => variable !== ROOM);
    return {
      id,
      room: first.room,
      line: first.line,
      rules,
      caption: captionOf(book, first),
      note: [rooms.length > 1 ? room : -1, ...destinations]
        .map((each) => rooms[each]?.name ?? "")
        .join(" → "),
      opens,
      isProgress: opens.length > 0 || rules.some(changesMore),
    };
  });
}

const short = (text: string): string => (text.length > 28 ? `${text.slice(0, 27)}…` : text);

function captionOf({ game, variables }: Rulebook, { id, trigger, thing, target }: Rule): string {
  if (thing === null) {
    const words = at(game.rules, id).conditions.map((condition) => {
      const variable = variables.of(condition);
      const [data, [only, another]] = [variables.dataOf(variable), condition.values];
      if (data === undefined) return variables.thingOf(variable)?.name;
      return another === undefined ? `${data.name}=${data.values[only ?? 0]}` : data.name;
    });
    return `when ${short(words.join(", "))}`;
  }
  const { name, kind } = at(game.things, thing);
  if (trigger === "say") return `say "${short(at(game.rules, id).words ?? "")}"`;
  if (target !== null) return `${short(name)} on ${short(at(game.things, target).name)}`;
  return `${trigger === "click" ? "click" : (kindOf(kind).move?.verb ?? "use")} ${short(name)}`;
}

/** Pairs of a task and one that waits for it. */
export function dependencies(book: Rulebook, tasks: readonly Task[]): [Task, Task][] {
  const { game, variables } = book;
  const roomOf = ({ rules, room }: Task): number =>
    game.things[rules[0]?.target ?? rules[0]?.thing ?? -1]?.room ?? room;
  const showers = new Map<number, Task[]>();
  const writers = new Map<number, { task: Task; rule: Rule; change: Change }[]>();
  for (const task of tasks) {
    for (const rule of task.rules) {
      for (const shown of shownBy(book, rule)) append(showers, shown, task);
      for (const change of rule.changes) append(writers, change.variable, { task, rule, change });
    }
  }
  /** The tasks that can make a condition true. */
  const meeting = ({ variable, accepts }: Test): Task[] =>
    (writers.get(variable) ?? []).flatMap(({ task, rule, change }) => {
      const isAllowed = (value: number): boolean =>
        rule.conditions.every((test) => test.variable !== variable || test.accepts(value));
      const values = [...Array(at(variables.sizes, variable)).keys()];
      const meets = (value: number): boolean =>
        isAllowed(value) && !accepts(value) && accepts(change.to(value));
      return change.from !== undefined || values.some(meets) ? task : [];
    });

  return tasks.flatMap((task) => {
    const { thing, target } = at(task.rules, 0);
    const tests = task.rules
      .flatMap(({ changes, conditions }) => (changes.length > 0 ? conditions : []))
      .filter(({ variable, accepts }) => !accepts(book.start[variable] ?? 0));
    // Taking an item is no task, so having one waits for whatever brings it within reach.
    const carried = tests.flatMap(({ variable, accepts }) =>
      accepts(IN_ROOM) ? [] : (variables.thingOf(variable)?.id ?? []),
    );
    const earlier = [thing, target, ...carried].flatMap((id) => {
      if (id === null) return [];
      const { room } = at(game.things, id);
      const shown = (showers.get(id) ?? []).filter((other) => other !== task);
      // Whatever showed it from the same room already depends on getting there.
      const isImplied = shown.some((other) => roomOf(other) === room);
      return [...shown, ...(isImplied ? [] : tasks.filter(({ opens }) => opens.includes(room)))];
    });
    return [...new Set([...earlier, ...tests.flatMap(meeting)])]
      .filter((other) => other !== task)
      .map((other): [Task, Task] => [other, task]);
  });
}
