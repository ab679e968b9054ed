import { decodeText } from "../text/decodeText";
import { FileIndex } from "../files/FileIndex";
import type { GameFolder } from "../files/folder";
import { LIMITS, MB } from "../files/limits";
import { bareName, PICTURE_EXTENSIONS, ROOM_EXTENSIONS } from "../names";
import { parseRoom, splitLines } from "../text/parseRoom";
import { type Place, type Problems, quoted } from "../problems/problem";
import { roomsNamedIn } from "../text/response";
import type { Suggester } from "../problems/Suggester";
import type { RoomSyntax } from "../text/syntax";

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
  title: null,
  background: null,
  introduction: "",
  things: [],
  notes: [],
};

/** Reads some rooms, and every room that can be reached from them. */
export function readRooms(
  source: GameFolder,
  starts: readonly string[],
  problems: Problems,
  suggester: Suggester,
): Rooms {
  const index = new FileIndex(source, ["."], ROOM_EXTENSIONS);
  const files = starts.map((start) => readRoom(source, start, problems));
  const positions = new Map(starts.map((start, position) => [start, position]));
  const indexes = new Map<string, number>();

  const isRoom = (name: string): boolean => index.find(name).length > 0;

  function follow(name: string, place: Place): void {
    if (name === "") return problems.error(place, 'Write the name of a room after the ">".');
    const [listed, rival] = index.find(name);
    if (listed === undefined) {
      const misnamed = problems.isFull ? null : index.misnamed(name, PICTURE_EXTENSIONS);
      const cure =
        (misnamed === null ? "" : ` Rename ${misnamed}.`) ||
        suggester.didYouMean(bareName(name), index.stems()) ||
        ` Its file must be ${bareName(name).slice(0, 60)}.room, beside this one.`;
      return problems.error(place, `There is no room ${quoted(name)}.${cure}`);
    }
    if (rival !== undefined)
      return problems.error(
        place,
        `${quoted(name)} could mean ${listed.file} or ${rival.file}. Rename one of them.`,
      );
    if (!positions.has(listed.file)) {
      if (files.length === LIMITS.rooms)
        return problems.error(place, `A game may have at most ${LIMITS.rooms} rooms.`);
      positions.set(listed.file, files.push(readRoom(source, listed.file, problems)) - 1);
    }
    indexes.set(name, positions.get(listed.file) ?? 0);
  }

  let things = 0;
  for (const room of files) {
    const excess = room.things[LIMITS.things - things];
    if (excess !== undefined) {
      problems.error(
        { file: room.path, line: excess.line },
        `A game may have at most ${LIMITS.things.toLocaleString("en")} things.`,
      );
      return { files: [{ ...room, ...NOTHING }], indexes: new Map(), isRoom };
    }
    things += room.things.length;
    const memory = (room.memory ?? []).map(({ line, text }) => ({ line, response: text }));
    for (const { response, line } of [...room.things, ...memory]) {
      if (typeof response !== "string") continue;
      for (const name of roomsNamedIn(response)) follow(name, { file: room.path, line });
    }
  }
  return { files, indexes, isRoom };
}

function readRoom(source: GameFolder, name: string, problems: Problems): RoomFile {
  const file = source.open(".", name);
  const path = typeof file === "string" ? name : file.path;
  const identity = { name: bareName(name), file: name, path };
  const refuse = (message: string): RoomFile => {
    problems.error({ file: path, line: 1 }, message);
    return { ...NOTHING, ...identity };
  };
  if (typeof file === "string") return refuse(`This file cannot be used: ${file}.`);
  if (file.size > LIMITS.roomBytes)
    return refuse(`A room file may be at most ${LIMITS.roomBytes / MB} MB.`);

  const bytes = file.bytes();
  const text = decodeText(bytes);
  if (/^(\{\\rtf|%PDF|<!doctype html)/i.test(text) || /\0[^]*[^\0]/.test(text.slice(0, 2000))) {
    return refuse(
      "This is not plain text. Save the room as plain text (UTF-8), with a name that ends in .room.",
    );
  }
  const warnAt = (pattern: RegExp, message: string): void => {
    if (!pattern.test(text)) return;
    const line = splitLines(text).findIndex((content) => pattern.test(content)) + 1;
    problems.warn({ file: path, line }, message);
  };
  warnAt(
    /\uFFFD/,
    "A character here could not be read. Type it again, and save the file as UTF-8.",
  );
  const isByteForLetter = text.length === bytes.length;
  if (isByteForLetter)
    warnAt(
      NOT_WESTERN,
      "The letters here look garbled by an old encoding. Save the file as UTF-8.",
    );
  return { ...parseRoom(text, path, problems), ...identity };
}
