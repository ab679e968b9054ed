import { at, type Game, type ThingData } from "../../room/game/game";
import type { Point } from "../../room/game/geometry";
import { fold } from "../../room/names";

/** A thing by its names, which outlast most edits to a game. */
export interface ThingName {
  readonly room: string;
  readonly name: string;
  /** Counted from 0, among things of that name in that room. */
  readonly copy?: number;
}

/** One press and its release, as it is saved. */
export interface PlayerMove {
  readonly thing: ThingName;
  /** Where the press was, from the thing's top left corner. */
  readonly at?: Point;
  /** How far the pointer went before the release. */
  readonly by?: Point;
  /** The target of a successful drop. */
  readonly on?: ThingName;
  /** The angle or size at which the thing was let go. */
  readonly value?: number;
  /** The thing's panel was completed. */
  readonly finished?: true;
  /** It changed the game. If it no longer does, the game has been edited. */
  readonly acts?: true;
}

export class ThingNames {
  private readonly copies = new Map<string, ThingData[]>();

  constructor(private readonly game: Game) {
    for (const thing of game.things) {
      const key = this.keyOf(thing);
      if (!this.copies.has(key)) this.copies.set(key, []);
      this.copies.get(key)?.push(thing);
    }
  }

  nameOf(thing: ThingData): ThingName {
    const copy = this.copies.get(this.keyOf(thing))?.indexOf(thing) ?? 0;
    return {
      room: at(this.game.rooms, thing.room).name,
      name: thing.name,
      ...(copy > 0 ? { copy } : {}),
    };
  }

  /** If its room has been renamed, a thing is looked for in the room where the player is. */
  find({ room, name, copy = 0 }: ThingName, currentRoom: number): ThingData | undefined {
    const isRoom = this.game.rooms.some((other) => fold(other.name) === fold(room));
    return this.copies.get(
      fold(`${isRoom ? room : at(this.game.rooms, currentRoom).name}/${name}`),
    )?.[copy];
  }

  private keyOf({ room, name }: ThingData): string {
    return fold(`${at(this.game.rooms, room).name}/${name}`);
  }
}
