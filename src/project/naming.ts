import { stemOf } from "../room/names";

export const NAME_TAKEN = "That name is taken.";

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

/** The words in the names that cameras, phones and screen shots give. */
const DEVICE_WORDS = new Set(
  `img e dsc dscn dscf dcim pxl mp mvimg gopr dji p wa hdr image photo picture pic scan untitled
  whatsapp signal screenshot screen shot at am pm foto imagen bild bildschirmfoto um
  captura de pantalla a las capture d écran à`.split(/\s+/),
);

/** Such as IMG_2041, which says nothing of what the picture shows. */
export function isDeviceName(name: string): boolean {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (/^[\da-f-]{16,}$/i.test(name)) return true;
  return words.every((word) => DEVICE_WORDS.has(word)) && (/\d/.test(name) || name === "image");
}

/** The first of "room 1", "room 2" and so on, from `first`, that is not taken. */
export function numberedName(
  word: string,
  first: number,
  isTaken: (name: string) => boolean,
): string {
  let number = first;
  while (isTaken(`${word} ${number}`)) number++;
  return `${word} ${number}`;
}
