// A game's rooms, and what leads from one to another. A close-up counts as its room.
import type { Effect } from "../../../room/game/effects";
import { at, type ThingData, type Written } from "../../../room/game/game";
import { roleOf } from "../../../room/game/kinds";
import type { Place } from "../../../room/problems/problem";
import type { Reading } from "../../../room/readGame";

export interface Door extends Place {
  /** Of the thing that is the door. */
  readonly name: string;
  /** Rooms are named by their paths. */
  readonly from: string;
  readonly to: string;
  /** It takes more than a click at the start of the game. */
  readonly isConditional: boolean;
  /** No door leads straight back. */
  readonly isOneWay: boolean;
}

export interface Ways {
  readonly doors: readonly Door[];
  /** The rooms in which the game can end. */
  readonly endings: ReadonlySet<string>;
}

interface Action extends Written {
  /** Where the player acts. An automatic event has none. */
  readonly thing: ThingData | undefined;
  readonly effects: readonly Effect[];
  readonly isFree: boolean;
}

export function waysOf({ game, roomPaths }: Reading): Ways {
  const { things, rules } = game;
  function siteOf(used: number | null, target: number | null): ThingData | undefined {
    const goal = things[target ?? -1];
    return goal && roleOf(goal) !== "item" ? goal : (things[used ?? -1] ?? goal);
  }
  const actions: Action[] = [
    ...things.map(({ id, room, line, kind, target, effects }) => {
      return { room, line, effects, thing: siteOf(id, target), isFree: kind === "click" };
    }),
    ...rules.map(({ room, line, trigger, thing, target, conditions, effects }) => {
      const isFree = trigger === "click" && conditions.length === 0;
      return { room, line, effects, thing: siteOf(thing, target), isFree };
    }),
  ];
  const endings = new Set(
    things.filter(({ isWinner }) => isWinner).map(({ room }) => at(roomPaths, room)),
  );
  const doors = new Map<string, Omit<Door, "isOneWay">>();
  for (const { room, line, thing, effects, isFree } of actions) {
    const [file, from] = [at(roomPaths, room), at(roomPaths, thing?.room ?? room)];
    for (const { verb, operands } of effects) {
      if (verb === "win" || verb === "end") endings.add(from);
      const to = verb === "go" ? at(roomPaths, at(operands, 0)) : from;
      const key = `${thing?.id ?? `${file}:${line}`}\n${to}`;
      const isConditional = !isFree || thing?.hidden === true;
      // Of several lines that open one door, the easiest counts.
      if (to === from || (doors.has(key) && isConditional)) continue;
      doors.set(key, { name: thing?.name ?? "an event", file, line, from, to, isConditional });
    }
  }
  const pairs = new Set([...doors.values()].map(({ from, to }) => `${from}\n${to}`));
  return {
    endings,
    doors: [...doors.values()].map((door) => ({
      ...door,
      isOneWay: !pairs.has(`${door.to}\n${door.from}`),
    })),
  };
}
