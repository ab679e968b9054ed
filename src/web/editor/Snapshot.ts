import type { Project } from "../../project/Project";
import { bareName } from "../../room/names";
import { type Problem, problemAt, say } from "../../room/problems/problem";
import type { Reading } from "../../room/readGame";
import { type KnownNames, NO_NAMES } from "../../room/text/response";

/** What the reader makes of a project at one moment, with one of its rooms on show. */
export class Snapshot {
  /** The same as `reading`, unless nothing leads to the room on show: then this has that room too. */
  readonly withRoom: Reading;
  readonly roomIndex: number;
  readonly names: KnownNames;

  constructor(
    private readonly project: Project,
    /** The game as it would be played and exported. */
    readonly reading: Reading,
    room: string,
  ) {
    this.withRoom = this.reading.roomPaths.includes(room) ? this.reading : project.read([room]);
    this.roomIndex = Math.max(this.withRoom.roomPaths.indexOf(room), 0);
    this.names = this.withRoom.names[this.roomIndex] ?? NO_NAMES;
  }

  /** `found` are the game's problems. This adds those of rooms that are not yet part of it. */
  withStrayRooms(found: readonly Problem[]): Problem[] {
    const { roomPaths } = this.reading;
    const strays = this.project.rooms().filter((room) => !roomPaths.includes(room));
    return [
      ...found,
      ...this.withRoom.problems.filter(({ file }) => strays.includes(file)),
      ...strays.map((file) =>
        problemAt({ file, line: 1 }, say("strayRoom", { name: bareName(file) })),
      ),
    ];
  }
}
