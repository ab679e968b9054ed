import { decodeText } from "../text/decodeText";
import { FileIndex } from "../files/FileIndex";
import type { GameFolder } from "../files/folder";
import { LIMITS, MB } from "../files/limits";
import { bareName, PICTURE_EXTENSIONS, ROOM_EXTENSIONS } from "../names";
import type { LineMemory } from "../text/LineMemory";
import { parseRoom, type RoomSyntax, splitLines } from "../text/parseRoom";
import { type Problems, say, type Saying } from "../problems/problem";
import { roomsNamedIn } from "../text/response";
import type { Suggester } from "../problems/Suggester";

export interface RoomFile extends RoomSyntax {
  readonly name: string;
  readonly file: string;
  /** How to name the file to the author. */
  readonly path: string;
}

export interface Rooms {
  readonly files: readonly RoomFile[];
  /** The room that each name after a ">" means. */
  readonly indexes: ReadonlyMap<string, number>;
  /** Whether there is a file for a room of that name. */
  readonly isRoom: (name: string) => boolean;
}

/** Another alphabet, or the letters of central Europe, when they are read as Windows-1252. */
const NOT_WESTERN = /[¡-ÿŠšŒœŽžŸƒ‚„†‡ˆ‰‹›˜]{4}|[À-ÿ]{3}|\p{L}[£¥¯±³¶¹¼¾¿]\p{L}/u;

const NOTHING: RoomSyntax = {
  background: null,
  introduction: "",
  things: [],
  lines: new Map(),
  byWord: new Map(),
};

/** Reads some rooms, and every room that can be reached from them. */
export function readRooms(
  source: GameFolder,
  starts: readonly string[],
  problems: Problems,
  suggester: Suggester,
  memory?: LineMemory,
): Rooms {
  const index = new FileIndex(source, ["."], ROOM_EXTENSIONS);
  const files = starts.map((start) => readRoom(source, start, problems, memory));
  const positions = new Map(starts.map((start, position) => [start, position]));
  const indexes = new Map<string, number>();

  const isRoom = (name: string): boolean => index.find(name).length > 0;

  /** Makes a room part of the game, or tells why not. */
  function follow(name: string): Saying | null {
    if (name === "") return say("unnamedRoom");
    const [listed, rival] = index.find(name);
    if (listed === undefined) {
      const file = problems.isFull ? null : index.misnamed(name, PICTURE_EXTENSIONS);
      const guess = file ? say("rename", { file }) : suggester.guess(bareName(name), index.stems());
      const home = guess ? null : say("roomHome", { name: bareName(name).slice(0, 60) });
      return say("noRoom", { name, guess, home });
    }
    if (rival !== undefined)
      return say("rivalRooms", { name, one: listed.file, other: rival.file });
    if (!positions.has(listed.file)) {
      if (files.length === LIMITS.rooms) return tooMany("rooms");
      positions.set(listed.file, files.push(readRoom(source, listed.file, problems, memory)) - 1);
    }
    indexes.set(name, positions.get(listed.file) ?? 0);
    return null;
  }

  let things = 0;
  for (const room of files) {
    const excess = room.things[LIMITS.things - things];
    if (excess !== undefined) {
      problems.add({ file: room.path, line: excess.line }, tooMany("things"));
      return { files: [{ ...room, ...NOTHING }], indexes: new Map(), isRoom };
    }
    things += room.things.length;
    const others = [...room.lines.values()]
      .filter(({ word, roles }) => word !== undefined && roles.includes("response"))
      .map(({ number, fields, roles }) => ({
        line: number,
        response: fields[roles.indexOf("response")],
      }));
    for (const { line, response } of [...room.things, ...others].sort((a, b) => a.line - b.line)) {
      for (const refusal of response ? roomsNamedIn(response).map(follow) : [])
        if (refusal !== null) problems.add({ file: room.path, line }, refusal);
    }
  }
  return { files, indexes, isRoom };
}

export function tooMany(what: keyof typeof LIMITS): Saying {
  return say("tooMany", { what, most: LIMITS[what].toLocaleString("en") });
}

function readRoom(
  source: GameFolder,
  name: string,
  problems: Problems,
  memory?: LineMemory,
): RoomFile {
  const file = source.open(".", name);
  const path = typeof file === "string" ? name : file.path;
  const identity = { name: bareName(name), file: name, path };
  const refuse = (saying: Saying): RoomFile => {
    problems.add({ file: path, line: 1 }, saying);
    return { ...NOTHING, ...identity };
  };
  if (typeof file === "string") return refuse(say("unusableRoom", { reason: file }));
  if (file.size > LIMITS.roomBytes)
    return refuse(say("largeRoom", { most: LIMITS.roomBytes / MB }));

  const bytes = file.bytes();
  const text = decodeText(bytes);
  if (/^(\{\\rtf|%PDF|<!doctype html)/i.test(text) || /\0[^]*[^\0]/.test(text.slice(0, 2000)))
    return refuse(say("notText"));
  const warnAt = (pattern: RegExp, saying: Saying): void => {
    if (!pattern.test(text)) return;
    const line = splitLines(text).findIndex((content) => pattern.test(content)) + 1;
    problems.add({ file: path, line }, saying);
  };
  warnAt(/\uFFFD/, say("unreadCharacter"));
  const isByteForLetter = text.length === bytes.length;
  if (isByteForLetter) warnAt(NOT_WESTERN, say("garbled"));
  return { ...parseRoom(text, path, problems, memory), ...identity };
}
