// Cuts a question's field into its pieces.
import type { PuzzleShape } from "../game/puzzle";
import type { Field } from "./Field";

const BAR = /(?<!\\)[|｜]/g;
/** So that "E=mc2 = Einstein" divides at the second. */
const SPACED_EQUALS = /\s(?:[=＝]>?|->|→)\s/g;
const EQUALS = /(?<!\\)[=＝]/g;
/** One between digits is a decimal comma. */
const COMMA = /(?<![\\\d]),|(?<!\\),(?!\d)|(?<!\\);|[，、]/g;

export interface PartFields {
  readonly whole: Field;
  readonly piece: Field;
  /** Null if it has several signs that could each be the one. */
  readonly partners: readonly Field[] | null;
}

export function parseParts(field: Field, shape: PuzzleShape): PartFields[] {
  const isDivided = !shape.hasDials || field.raw.search(BAR) >= 0;
  return (isDivided ? parseList(field) : dialsIn(field)).map((whole) => {
    if (shape.partners === undefined) return { whole, piece: whole, partners: [] };
    const [piece, rest, surplus] = whole.split(
      whole.raw.search(SPACED_EQUALS) < 0 ? EQUALS : SPACED_EQUALS,
    );
    const partners = !rest?.raw ? [] : shape.partners === "one" ? [rest] : rest.items(COMMA);
    return { whole, piece, partners: surplus ? null : partners };
  });
}

export function parseList(field: Field): Field[] {
  return field.items(BAR);
}

/** "471", "4-7-1" and "red green red" each have three. */
function dialsIn(field: Field): Field[] {
  const cut = (pattern: RegExp): Field[] =>
    [...field.raw.matchAll(pattern)].map(({ 0: text, index }) =>
      field.slice(index, index + text.length),
    );
  const words = cut(/\[[^\][]*\]|[^\s,，、\p{Pd}]+/gu);
  return words.length > 1 || pictureIn(field) ? words : cut(/[^\s\p{M}]\p{M}*/gu);
}

/** The name in a piece such as "[sun]". An interval such as "[0, 1]" is text. */
export function pictureIn(piece: Field): Field | null {
  return /^\[[^\][,;]+\]$/.test(piece.raw) ? piece.slice(1, piece.raw.length - 1) : null;
}

export function textOf({ text }: Field): string {
  return text.replace(/\\([|｜=＝,;/[*"])/g, "$1").normalize("NFC");
}
