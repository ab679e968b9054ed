// Walking between rooms changes nothing, so rooms that the player can go round count as one place.
import type { Budget } from "./Budget";
import type { Model, Rule } from "./Model";
import { sizeOf } from "./moves";
import type { Outlook } from "./outlook";
import { tryMove } from "./play";
import type { State } from "../room/state";

/** A move that, as things stand, does nothing but change the room. */
export interface Passage {
  readonly rule: Rule;
  readonly from: number;
  readonly to: number;
}

export function passagesOf(model: Model, state: State, budget: Budget): Passage[] {
  budget.spend(20 * model.doors.length);
  return model.doors.flatMap((rule) => {
    const outcome = tryMove(model.game, state, rule);
    if (outcome === null || outcome.destination === null || outcome.wins || outcome.changes())
      return [];
    return [{ rule, from: rule.room, to: outcome.destination }];
  });
}

/** Each room that can be walked to, nearest first, with the last passage of the way there. */
export function waysFrom(start: number, passages: readonly Passage[]): Map<number, Passage | null> {
  const leaving = new Map<number, Passage[]>();
  for (const passage of passages)
    leaving.set(passage.from, [...(leaving.get(passage.from) ?? []), passage]);
  const ways = new Map<number, Passage | null>([[start, null]]);
  for (const room of ways.keys()) {
    for (const passage of leaving.get(room) ?? [])
      if (!ways.has(passage.to)) ways.set(passage.to, passage);
  }
  return ways;
}

/** The rooms that the player can walk to and come back from. */
export function regionOf(model: Model, state: State, budget: Budget): Set<number> {
  const passages = passagesOf(model, state, budget);
  const back = waysFrom(
    state.room,
    passages.map((passage) => ({ ...passage, from: passage.to, to: passage.from })),
  );
  return new Set([...waysFrom(state.room, passages).keys()].filter((room) => back.has(room)));
}

/** The moves that might shrink the region or leave it. They conflict with every other move. */
export function threatsOf(model: Model, state: State, outlook: Outlook, budget: Budget): Set<Rule> {
  const threats = new Set<Rule>();
  const lasting = new Set<Rule>();
  const isLive = (rule: Rule): boolean => outlook.isLive[rule.id] === 1;
  const doors = model.doors.filter(isLive);

  for (const door of doors) {
    // A drop is a way through only once, unless its press is what leads away.
    if (door.kind === "drop" && door.spot === null) continue;
    const isPlain = door.spot !== null && sizeOf(door.spot) === 1;
    const spoilers = [
      ...door.needs.flatMap((need) => model.clearers.of(need)),
      ...(isPlain
        ? []
        : door.reads.flatMap((read) => [...model.setters.of(read), ...model.clearers.of(read)])),
    ].filter(isLive);
    for (const spoiler of spoilers) threats.add(spoiler);
    if (isPlain && spoilers.length === 0) lasting.add(door);
  }

  const passages = passagesOf(model, state, budget).filter(({ rule }) => lasting.has(rule));
  const known = new Map<number, ReadonlyMap<number, unknown>>();
  function leads(from: number, to: number): boolean {
    if (!known.has(from)) {
      budget.spend(10 * passages.length);
      known.set(from, waysFrom(from, passages));
    }
    return known.get(from)?.has(to) === true;
  }
  for (const door of doors) {
    const isSafe = door.destinations.every(
      (to) => leads(to, door.room) && (lasting.has(door) || leads(door.room, to)),
    );
    if (!isSafe) threats.add(door);
  }
  return threats;
}
