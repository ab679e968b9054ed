// The smallest changes to a room's text that do what the author did with the pointer.
import type { Point } from "../room/game/geometry";
import { stemOf, keyOf } from "../room/names";
import { readWholeNumber } from "../room/game/numbers";
import { Problems } from "../room/problems/problem";
import type { Line } from "../room/text/lines";
import { parseRoom } from "../room/text/parseRoom";
import type { KnownNames } from "../room/text/response";
import { spansOf } from "../room/text/spans";

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Changes to one line, for a thing to stand at `place`. Null if its numbers cannot be read. */
export function moveThing(line: Line | undefined, place: Point): Change[] | null {
  const changes = [place.x, place.y].flatMap((value, index) => {
    const field = line?.fields[2 + index];
    // A unit or a comment after the number stays.
    const number = field?.slice(0, field.raw.search(/[\s#p]|$/i));
    if (number === undefined || readWholeNumber(number.raw, "") === null) return [];
    return [{ ...number.span, insert: String(value) }];
  });
  return changes.length === 2 ? changes : null;
}

/** Changes to a room's text, so that its ">old" and "thing@old" follow a room's new name. */
export function renameRoomIn(
  text: string,
  names: KnownNames,
  oldName: string,
  insert: string,
): Change[] {
  const { lines } = parseRoom(text, "", new Problems());
  let offset = 0;
  return text.split("\n").flatMap(({ length }, index) => {
    const [start, line] = [offset, lines.get(index + 1)];
    offset += length + 1;
    return (line ? spansOf(line, names) : []).flatMap(({ role, field }) => {
      const sign = role === "thing" || role === "item" ? field.raw.lastIndexOf("@") : -1;
      const name = field.slice(sign + 1);
      if ((role !== "room" && sign < 0) || keyOf(name.text) !== keyOf(oldName)) return [];
      return [{ from: start + name.span.from, to: start + name.span.to, insert }];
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
