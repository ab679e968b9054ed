import { append } from "../../room/game/append";
import type { Operator } from "../model/Operator";
import { ANYWHERE } from "../moves/Move";

/** Each room that these walks lead to, nearest first, with the last walk of the way there. */
export function waysFrom(
  start: number,
  walks: readonly Operator[],
): Map<number, { walk: Operator; from: number } | null> {
  const leaving = new Map<number, Operator[]>();
  for (const walk of walks) append(leaving, walk.move.room, walk);
  const ways = new Map<number, { walk: Operator; from: number } | null>([[start, null]]);
  for (const from of ways.keys())
    for (const walk of [...(leaving.get(from) ?? []), ...(leaving.get(ANYWHERE) ?? [])])
      if (!ways.has(walk.destination)) ways.set(walk.destination, { walk, from });
  return ways;
}

/** The rooms that the player can walk to and come back from. */
export function regionOf(start: number, walks: readonly Operator[]): Set<number> {
  const ahead = waysFrom(start, walks);
  const arriving = new Map<number, number[]>();
  for (const { destination, move } of walks) append(arriving, destination, move.room);
  const region = new Set([start]);
  for (const room of region) {
    for (const from of arriving.get(room) ?? []) {
      if (from === ANYWHERE) return new Set(ahead.keys());
      if (ahead.has(from)) region.add(from);
    }
  }
  return region;
}
