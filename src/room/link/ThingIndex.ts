import { bareName, keyOf } from "../names";
import { say, type Saying } from "../problems/problem";
import type { RoomFile } from "./readRooms";
import type { Suggester } from "../problems/Suggester";
import type { ThingLine } from "../text/thingLine";

export interface Entry extends ThingLine {
  readonly id: number;
  readonly room: number;
}

/** All the things of a game, and what their names mean from each room. */
export class ThingIndex {
  readonly entries: Entry[] = [];
  private readonly byKey = new Map<string, Map<number, Entry>>();
  private readonly exact: Map<string, Entry>[];
  private readonly roomKeys: string[];

  constructor(
    private readonly rooms: readonly RoomFile[],
    private readonly suggester: Suggester,
  ) {
    this.roomKeys = rooms.map(({ name }) => keyOf(name));
    this.exact = rooms.map(({ things }, room) => {
      const names = new Map<string, Entry>();
      for (const thing of things) {
        const entry = { id: this.entries.length, room, ...thing };
        this.entries.push(entry);
        if (!names.has(thing.name)) names.set(thing.name, entry);
        const key = keyOf(thing.name);
        const byRoom = this.byKey.get(key) ?? new Map<number, Entry>();
        if (!byRoom.has(room)) this.byKey.set(key, byRoom.set(room, entry));
      }
      return names;
    });
  }

  /** This room's thing of that name, or else all of that name elsewhere. "lamp@cellar" picks a room. */
  matches(name: string, room: number): Entry[] {
    const exact = this.exact[room]?.get(name);
    if (exact !== undefined) return [exact];
    const byRoom = this.byKey.get(keyOf(name));
    const here = byRoom?.get(room);
    if (here !== undefined) return [here];
    if (byRoom !== undefined) return [...byRoom.values()];
    const sign = name.lastIndexOf("@");
    if (sign < 0) return [];
    const there = this.byKey
      .get(keyOf(name.slice(0, sign)))
      ?.get(this.roomKeys.indexOf(keyOf(name.slice(sign + 1))));
    return there === undefined ? [] : [there];
  }

  /** The one thing that a name means, or why there is none. */
  resolve(name: string, room: number): Entry | Saying {
    const [first, second] = this.matches(name, room);
    if (first === undefined) {
      const where = this.rooms.length > 1 ? "game" : "room";
      const guess = this.suggester.guess(bareName(name), this.namesFrom(room));
      return say("noThing", { name, where, guess });
    }
    if (second === undefined) return first;
    const inFull = (entry: Entry): string => `${bareName(name)}@${this.rooms[entry.room]?.name}`;
    return say("severalThings", { name, one: inFull(first), other: inFull(second) });
  }

  has(name: string, room: number): boolean {
    return name.length < 500 && !name.startsWith("//") && this.matches(name, room).length > 0;
  }

  hasNearMiss(name: string, room: number): boolean {
    return this.suggester.nearest(name, this.namesFrom(room)) !== null;
  }

  private *namesFrom(room: number): Iterable<string> {
    yield* this.exact[room]?.keys() ?? [];
    for (const entry of this.entries) if (entry.room !== room) yield entry.name;
  }
}
