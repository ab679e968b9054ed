// The smallest changes to a room's text that do what the author did with the pointer.
import type { Point } from "../room/game/geometry";
import { stemOf, keyOf } from "../room/names";
import { readWholeNumber } from "../room/game/numbers";
import { fieldSpans, RoomOutline } from "./spans";

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Changes to one line, for a thing to stand at `place`. Null if its numbers cannot be read. */
export function moveThing(line: string, place: Point): Change[] | null {
  const [, , ...fields] = fieldSpans(line, ["word", "name", "number", "number", "text"]);
  const changes = [place.x, place.y].flatMap((value, index) => {
    const { from = 0, to = 0 } = fields[index] ?? {};
    // A unit or a comment after the number stays.
    const written = /^[^\s#p]*/i.exec(line.slice(from, to))?.[0] ?? "";
    if (readWholeNumber(written, "") === null) return [];
    return [{ from, to: from + written.length, insert: String(value) }];
  });
  return changes.length === 2 ? changes : null;
}

/** Changes to a room's text, so that its ">old" and "thing@old" follow a room's new name. */
export function renameRoomIn(text: string, oldName: string, newName: string): Change[] {
  const outline = new RoomOutline(text, (name) => name.includes("@"));
  let offset = 0;
  return text.split("\n").flatMap((line, index) => {
    const start = offset;
    offset += line.length + 1;
    return outline.spansOf(line, index + 1).flatMap(({ kind, from, to }) => {
      const sign = kind === "thing" ? line.lastIndexOf("@", to - 1) : -1;
      const name = kind === "room" ? from : sign >= from ? sign + 1 : to;
      const isOld = name < to && keyOf(line.slice(name, to)) === keyOf(oldName);
      return isOld ? [{ from: start + name, to: start + to, insert: newName }] : [];
    });
  });
}

/** A file's name, as one that can stand in a line and in any system's folder. */
export function usableName(file: string): string {
  const name = stemOf(file.normalize("NFC"))
    .replace(/[^\p{L}\p{M}\p{N} _-]+/gu, " ")
    .replace(/^[ _-]+/, "")
    .replace(/ +/g, " ");
  return name.slice(0, 60).trim() || "picture";
}

/** `name`, or else the first of "name-2", "name-3" and so on that is not taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name}-${copy}`;
  return free;
}
