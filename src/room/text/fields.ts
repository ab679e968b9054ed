// Colons divide a line into fields, unless they are written \: . Input methods also type a wide one.
import { tidy } from "../names";

const SEPARATOR = /(?<!\\)[:：]/g;

/** Takes up to `count` fields off the front. `rest` is null if the line ends with them. */
export function takeFields(text: string, count: number): { fields: string[]; rest: string | null } {
  const fields: string[] = [];
  let start = 0;
  for (const { index } of text.matchAll(SEPARATOR)) {
    fields.push(plainText(text.slice(start, index)));
    start = index + 1;
    if (fields.length === count) return { fields, rest: text.slice(start) };
  }
  return { fields: [...fields, plainText(text.slice(start))], rest: null };
}

export function separatorsIn(text: string): number[] {
  return [...text.matchAll(SEPARATOR)].map(({ index }) => index);
}

/** The position of the last dividing colon before `end`, or -1. */
export function lastSeparator(text: string, end: number = text.length): number {
  for (let index = end - 1; index >= 0; index--) {
    if ((text[index] === ":" || text[index] === "：") && text[index - 1] !== "\\") return index;
  }
  return -1;
}

export function plainText(field: string): string {
  return tidy(field).replace(/\\([:：])/g, "$1");
}
