import type { Project } from "../../project/Project";
import { bareName, keyOf } from "../../room/names";
import type { Problem } from "../../room/problems/problem";
import type { Reading } from "../../room/readGame";

/** What the reader makes of a project at one moment, with one of its rooms on show. */
export class Snapshot {
  /** The same as `reading`, unless nothing leads to the room on show: then this has that room too. */
  readonly withRoom: Reading;
  readonly roomIndex: number;
  private readonly thingKeys: ReadonlySet<string>;

  constructor(
    private readonly project: Project,
    /** The game as it would be played and exported. */
    readonly reading: Reading,
    room: string,
  ) {
    this.withRoom = this.reading.roomPaths.includes(room) ? this.reading : project.read([room]);
    this.roomIndex = Math.max(this.withRoom.roomPaths.indexOf(room), 0);
    this.thingKeys = new Set(this.withRoom.game.things.map(({ name }) => keyOf(name)));
  }

  isName(name: string): boolean {
    return this.thingKeys.has(keyOf(name.replace(/@.*/, "")));
  }

  /** `found` are the game's problems. This adds those of rooms that are not yet part of it. */
  withStrayRooms(found: readonly Problem[]): Problem[] {
    const { roomPaths } = this.reading;
    const strays = this.project.rooms().filter((room) => !roomPaths.includes(room));
    return [
      ...found,
      ...this.withRoom.problems.filter(({ file }) => strays.includes(file)),
      ...strays.map((file): Problem => ({
        file,
        line: 1,
        severity: "warning",
        message: `Nothing leads here, so this room is not part of the game. Give a thing the effect ">${bareName(file)}".`,
      })),
    ];
  }
}
