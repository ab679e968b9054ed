import type { Assets } from "../files/Assets";
import { at } from "../game/game";
import { isSaying, type Place, type Problems, type Report, say } from "../problems/problem";
import { Field } from "../text/Field";
import type { LINES, Word } from "../text/lines";
import type { KnownNames } from "../text/response";
import type { Rooms } from "./readRooms";
import type { Entry, ThingIndex } from "./ThingIndex";
import type { VariableIndex } from "./VariableIndex";

/** All that a name can mean. */
export interface Linking {
  readonly rooms: Rooms;
  readonly index: ThingIndex;
  readonly variables: VariableIndex;
  /** The index of each ending, by its name. */
  readonly endings: Map<string, number>;
  readonly assets: Assets;
  readonly problems: Problems;
}

/** One line of one room, from which names are looked up and problems reported. */
export interface Site extends Linking, Place {
  readonly room: number;
  readonly names: KnownNames;
  readonly report: Report;
}

export function namesIn({ index, variables }: Linking, room: number): KnownNames {
  return {
    has: (name) => index.has(name, room),
    hasNearMiss: (name) => index.hasNearMiss(name, room),
    hasVariable: (name) => variables.isMeant(name),
  };
}

export function siteOf(linking: Linking, room: number, line: number): Site {
  const { rooms, index, variables, endings, assets, problems } = linking;
  const [file, names] = [at(rooms.files, room).path, namesIn(linking, room)];
  const report: Report = (saying) => problems.add({ file, line }, saying);
  return { rooms, index, variables, endings, assets, problems, file, line, room, names, report };
}

export function thingAt({ index, room, report }: Site, name: string): Entry | undefined {
  const thing = index.resolve(name, room);
  if (!isSaying(thing)) return thing;
  report(thing);
  return undefined;
}

type FieldsFor<Roles> = { readonly [Index in keyof Roles]: Field };
export type FieldsOf<W extends Word> = FieldsFor<(typeof LINES)[W]["fields"]>;

/** The game's complete lines of one word, in order. A field that is left out is empty. */
export function linesOf<W extends Word>(
  linking: Linking,
  word: W,
): { site: Site; fields: FieldsOf<W> }[] {
  return linking.rooms.files.flatMap(({ byWord }, room) =>
    (byWord.get(word) ?? []).map(({ number, fields, roles }) => ({
      site: siteOf(linking, room, number),
      fields: roles.map((_, index) => fields[index] ?? Field.of("")).slice(1) as FieldsOf<W>,
    })),
  );
}

/** For a word of which a game can have one line. */
export function firstLineOf<W extends Word>(
  linking: Linking,
  word: W,
): { site: Site; fields: FieldsOf<W> } | undefined {
  const [first, ...others] = linesOf(linking, word);
  for (const { site } of others) site.report(say("secondSetting", { word }));
  return first;
}
