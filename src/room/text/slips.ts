// Lines that can be read, but probably do not say what their author meant.
import { say, type Saying } from "../problems/problem";
import type { Field } from "./Field";
import { COMMA, EFFECT_FORMS, isWrite, type KnownNames, type Response } from "./response";
import { CONDITION_FORMS } from "./ruleFields";
import type { ThingLine } from "./thingLine";

/** What the assignment's loader does with a colon that the wider format would leave in the message. */
export function classicSlips({ message, effects: [shown], ignored }: Response): Saying[] {
  if (!message.isClassic || shown === undefined) return [];
  const surplus = ignored?.fields().map(({ text }) => text) ?? [];
  return [
    ...(message.raw.endsWith("\\") ? [say("classicEscape", { name: shown.body.text })] : []),
    ...(surplus.join("") ? [say("classicSurplus", { text: surplus.join(": ") })] : []),
  ];
}

/** Such as "power=on", which may also be meant as an effect, or "if has key". */
function isTest(whole: Field, names: KnownNames): boolean {
  const { forms, operands } = CONDITION_FORMS.read(whole.slice(/^if /i.test(whole.raw) ? 3 : 0));
  const [sort, name = ""] = [forms[0]?.operands[0], operands[0]?.text];
  if (sort === "variable") return names.hasVariable(name.replace(/ ?[-+]$/, ""));
  return sort === "item" ? names.has(name) : whole.raw === "always";
}

/** `isRoom` tells whether a room of that name has a file. */
export function findSlip(
  { kind, name }: Partial<ThingLine>,
  { message: field, effects }: Response,
  names: KnownNames,
  isRoom: (name: string) => boolean,
): Saying | null {
  const message = field.text;
  if (message.length > 2000) return null;
  const isOther = (text: string): boolean =>
    text !== name && !/^\p{Lu}/u.test(text) && names.has(text);
  const comment = printedComment(message);
  if (comment !== null) return comment;
  const [head = "", afterHead] = message.split(":", 2);
  if (kind === "click" && afterHead !== undefined && isOther(head))
    return say("printedTarget", { text: head });
  const [opening, second, third] = field.fields(3);
  if (kind && second && third && names.has(second.text))
    return say("printedField", { text: second.text });
  const test = second && opening.items(COMMA).find((item) => isTest(item, names));
  if (test) return say("printedTest", { text: test.text });
  if (effects.length > 0) return null;

  if (isOther(message)) return say("printedName", { text: message });
  const write =
    message.includes("=") &&
    field
      .items(/(?<![-+=\s])\s+(?![-+=\s])|[,.!?]/g)
      .map((word) => EFFECT_FORMS.read(word))
      .findLast((word) => isWrite(word, names));
  if (write && !/[.!?]$/.test(message)) return say("printedEffect", { text: write.whole.text });
  const ending = /(?:^|[\s,])(([>~!+-]) ?(\p{L}[\p{L}\p{N}_]*))(?:,.*)?$/u.exec(message);
  const [, effect = "", sign = "", word = ""] = ending ?? [];
  const isEffect =
    sign === ">"
      ? isRoom(word)
      : sign === "!"
        ? word === "win"
        : !effect.includes(" ") && (sign === "~" || names.has(word));
  if (isEffect) return say("printedEffect", { text: effect });
  const last = /[.!?],? +(\p{Ll}[\p{L}\p{N}_]*)$/u.exec(message)?.[1];
  return last !== undefined && isOther(last) ? say("printedEffect", { text: last }) : null;
}

/** In text that a player reads, a # starts no comment. */
export function printedComment(text: string): Saying | null {
  const comment = /\s(#\s.*)/.exec(text)?.[1];
  return comment === undefined ? null : say("printedComment", { text: comment });
}
