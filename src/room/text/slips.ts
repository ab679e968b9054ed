// Lines that can be read, but probably do not say what their author meant.
import type { KnownNames } from "./response";
import { quoted } from "../problems/problem";
import type { Response, ThingLine } from "./syntax";

const AS_AN_EFFECT = "To make it an effect, put a message and a colon before it.";

/** A warning about a line, or null. `isRoom` tells whether a room of that name has a file. */
export function findSlip(
  { kind, name }: ThingLine,
  { message, effects }: Response,
  names: KnownNames,
  isRoom: (name: string) => boolean,
): string | null {
  if (message.length > 2000) return null;
  const isOther = (text: string): boolean => text !== name && names.has(text);
  const comment = /\s(#\s.*)/.exec(message)?.[1];
  if (comment !== undefined)
    return `${quoted(comment)} is printed as part of the message. Put a comment on a line of its own.`;
  const [head = "", afterHead] = message.split(":", 2);
  if (kind === "click" && afterHead !== undefined && isOther(head) && !/^\p{Lu}/u.test(head)) {
    return `${quoted(head)} is printed as part of the message. If it is a target, start the line with D.`;
  }
  if (effects.length > 0) return null;

  if (isOther(message) && !/^\p{Lu}/u.test(message))
    return `${quoted(message)} is printed as the message. Is a field missing before it?`;
  const ending = /(?:^|[\s,])(([>~!+-]) ?(\p{L}[\p{L}\p{N}_]*))(?:,.*)?$/u.exec(message);
  const [, effect = "", sign = "", word = ""] = ending ?? [];
  const isEffect =
    sign === ">"
      ? isRoom(word)
      : sign === "!"
        ? word === "win"
        : !effect.includes(" ") && (sign === "~" || names.has(word));
  if (isEffect) return `${quoted(effect)} is printed as part of the message. ${AS_AN_EFFECT}`;
  const last = /[.!?],? +(\p{Ll}[\p{L}\p{N}_]*)$/u.exec(message)?.[1];
  return last !== undefined && isOther(last)
    ? `${quoted(last)} is printed as part of the message. ${AS_AN_EFFECT}`
    : null;
}

/** The assignment goes by the first letter alone, so "Code:" is a click. */
export function describeOddWord(word: string): string | null {
  if (word.length === 1 || !/^[cd]/i.test(word) || /^(cl|dr)/i.test(word)) return null;
  const letter = word.charAt(0).toUpperCase();
  return `${quoted(word)} is read as ${letter}, because only its first letter counts.`;
}
