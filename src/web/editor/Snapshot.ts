import { scopeOf, sourceOf } from "../../project/edits/lines";
import type { Project } from "../../project/Project";
import { isUnnamedArea } from "../../project/samples";
import { at, type ThingData } from "../../room/game/game";
import { bareName } from "../../room/names";
import { type Place, type Problem, problemAt, say } from "../../room/problems/problem";
import type { Reading, Source } from "../../room/readGame";
import { parseSubject } from "../../room/text/ruleFields";

/** A thing, in a way that outlasts edits: lines come and go above it, and its name may be typed over. */
export interface Mark {
  readonly name: string;
  readonly line: number;
}

/** What the reader makes of a project at one moment, with one of its rooms on show. */
export class Snapshot {
  /** The game as it would be played and exported. */
  readonly reading: Reading;
  /** The same, with the rooms that nothing leads to. Things and rooms are numbered as in this one. */
  readonly all: Reading;
  readonly source: Source;
  /** Those of the file on show, with those in its close-ups. */
  readonly things: readonly ThingData[];

  constructor(project: Project, room: string) {
    const all = (this.all = project.readAll());
    const { path } = (this.source = sourceOf(all, room));
    this.reading = project.read();
    this.things = all.game.things.filter((thing) => all.roomPaths[thing.room] === path);
  }

  find(mark: Mark | null): ThingData | undefined {
    if (mark === null) return undefined;
    const distance = ({ line }: ThingData): number => Math.abs(line - mark.line);
    const [named] = this.things
      .filter(({ name }) => name === mark.name)
      .sort((a, b) => distance(a) - distance(b));
    return named ?? this.things.find(({ line }) => line === mark.line);
  }

  /** The thing whose line this is, or that it is about. */
  thingAt({ file, line: number }: Place): ThingData | undefined {
    const { game, roomPaths } = this.all;
    const source = sourceOf(this.all, file);
    const { word, fields } = source.lines.get(number) ?? {};
    if (word === undefined)
      return game.things.find(({ room, line }) => line === number && roomPaths[room] === file);
    const names =
      scopeOf(word) === "thing" && fields?.[1] ? parseSubject(fields[1], source.names) : [];
    return names
      .map((name) => game.things[source.thingNamed(name?.text ?? "") ?? -1])
      .find(Boolean);
  }

  get unnamedAreas(): Problem[] {
    const { game, roomPaths } = this.all;
    return game.things
      .filter(isUnnamedArea)
      .map(({ room, line, label }) =>
        problemAt({ file: at(roomPaths, room), line }, say("unnamedArea", { label })),
      );
  }

  /** `found` are the game's problems. This adds those of rooms that are not yet part of it. */
  withStrayRooms(found: readonly Problem[]): Problem[] {
    const { roomPaths } = this.reading;
    const strays = this.all.sources
      .map(({ path }) => path)
      .filter((path) => !roomPaths.includes(path));
    return [
      ...found,
      ...this.all.problems.filter(({ file }) => strays.includes(file)),
      ...strays.map((file) =>
        problemAt({ file, line: 1 }, say("strayRoom", { name: bareName(file) })),
      ),
    ];
  }
}
