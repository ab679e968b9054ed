const FIRST_PICTURE_EXTENSIONS = ["png", "svg", "jpg", "jpeg"];
/** Games may be older than these, so such a file counts only where no other would. */
export const FURTHER_PICTURE_EXTENSIONS = "webp gif avif bmp ico jfif jpe pjpeg pjp apng".split(
  " ",
);
export const PICTURE_EXTENSIONS = [...FIRST_PICTURE_EXTENSIONS, ...FURTHER_PICTURE_EXTENSIONS];
export const SOUND_EXTENSIONS = ["mp3", "ogg", "wav", "m4a"];
export const ROOM_EXTENSIONS = ["room", "clues"];
export const WORDS_EXTENSION = "ftl";

const endingIn = (...extensions: string[]): RegExp =>
  new RegExp(`(?<=.)\\.(${extensions.join("|")})$`, "i");
const KNOWN_EXTENSION = endingIn(...PICTURE_EXTENSIONS, ...SOUND_EXTENSIONS, ...ROOM_EXTENSIONS);
/** Without the further ones, so that things called photo.gif and photo.bmp are still two. */
const NAME_EXTENSION = endingIn(
  ...FIRST_PICTURE_EXTENSIONS,
  ...SOUND_EXTENSIONS,
  ...ROOM_EXTENSIONS,
);

/** In place of a target, or of music. */
export const NONE = "none";

/** Most names need no mending, and a large game asks about each many times. */
const PLAIN = /^\w+$/;

/** The characters that come along with pasting. */
export const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff\u00ad]|(?!\t)\p{Cc}/gu;

export function tidy(text: string): string {
  return text.replace(INVISIBLE, "").trim();
}

/** A name or a path, without quotation marks or folders. */
export function lastPart(written: string): string {
  if (PLAIN.test(written)) return written;
  const name = tidy(written).replace(/^["“'‘](.*)["”'’]$/, "$1");
  return name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf("\\")) + 1).trim();
}

/** In small letters, without its dot. */
export function extensionOf(file: string): string {
  return file.slice(file.lastIndexOf(".") + 1).toLowerCase();
}

/** Whether it is a room, a picture, a sound or a language's words, by its extension. */
export function isGameFile(path: string): boolean {
  return KNOWN_EXTENSION.test(path) || extensionOf(path) === WORDS_EXTENSION;
}

export function bareName(written: string): string {
  if (PLAIN.test(written)) return written;
  return lastPart(written).replace(NAME_EXTENSION, "").replace(/\s+/g, " ");
}

/** The stem of the file that a name means. */
export function stemOf(written: string): string {
  if (PLAIN.test(written)) return written;
  return lastPart(written).replace(KNOWN_EXTENSION, "").replace(/\s+/g, " ");
}

/** Makes equal the spellings that a person takes for the same, on every system alike. */
export function fold(name: string): string {
  return (PLAIN.test(name) ? name : name.normalize("NFKC").replace(/\s+/g, " ")).toLowerCase();
}

/** Of the same length. Input methods type wide signs, and word processors turn a hyphen into a dash. */
export function plainSigns(text: string): string {
  return text.replace(/[^\0-~]/g, (character) => {
    const plain = character.normalize("NFKC").replace(/[−–—‐]/, "-");
    return plain.length === 1 ? plain : character;
  });
}

/** For a variable or a value, which is no file's name. */
export function plainKey(name: string): string {
  return fold(PLAIN.test(name) ? name : plainSigns(name));
}

export function keyOf(written: string): string {
  return fold(bareName(written));
}

/** "phoneNoPower" as "phone no power". */
export function inWords(name: string): string {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .replace(/[_-]+/g, " ")
      .trim()
      .toLowerCase() || name
  );
}
