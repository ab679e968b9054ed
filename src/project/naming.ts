import { stemOf } from "../room/names";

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
