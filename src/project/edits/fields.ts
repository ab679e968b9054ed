// Changes to one field of a line, or to one item of a field.
import type { Field } from "../../room/text/Field";
import type { Line } from "../../room/text/lines";
import { type KnownNames, parseResponse } from "../../room/text/response";
import { type Change, replacing } from "./Edit";

/** An author's words, as they must be written to stay one field of one line. */
export function escaped(text: string): string {
  // A backslash at the end would swallow the colon after it, if no space came between.
  return text.replace(/\s+/g, " ").trim().replace(/[:：]/g, "\\$&").replace(/\\$/, "\\ ");
}

/** A field without the comment that may follow it. Text has none: there a # is a #. */
export function valueIn({ fields, roles }: Line, index: number): Field | undefined {
  const isText = ["text", "pieces", "colour"].includes(roles[index] ?? "");
  return isText ? fields[index] : fields[index]?.cutComment()[0];
}

/** Fields that the line leaves out before this one are added, empty. */
export function changeField(line: Line, index: number, text: string): Change {
  const field = valueIn(line, index);
  const last = line.fields.length - 1;
  if (field === undefined) {
    const { to } = (valueIn(line, last) ?? line.whole).span;
    return { from: to, to, insert: text === "" ? "" : ": ".repeat(index - last) + text };
  }
  const before = line.fields[index - 1];
  if (text === "" && index === last && before)
    return { from: before.span.to, to: field.span.to, insert: "" };
  return filling(line, field, text);
}

/** For the message of a line whose last field is a response. */
export function changeMessage(line: Line, names: KnownNames, text: string): Change {
  const index = line.roles.indexOf("response");
  const field = line.fields[index];
  if (field === undefined) return changeField(line, index, text);
  return filling(line, parseResponse(field, names).message, text);
}

/** Null removes the effect. One more than there are is added. */
export function changeEffects(
  line: Line,
  names: KnownNames,
  texts: ReadonlyMap<number, string | null>,
): Change[] {
  const index = line.roles.indexOf("response");
  const field = line.fields[index];
  const added = [...texts.values()].join(", ");
  if (field === undefined) return [changeField(line, index, `: ${added}`)];
  const { message, effects, ignored } = parseResponse(field, names);
  const end = { from: message.span.to, to: field.span.to };
  const comment = ignored?.raw.startsWith("#") ? ignored.raw : "";
  if (effects.length === 0) {
    const gap = line.whole.span.to === end.from && message.raw === "" ? " " : "";
    return [{ ...end, insert: `${gap}: ${[added, comment].filter(Boolean).join(" ")}` }];
  }
  // After a message, a comment would be printed.
  const whenEmpty = { ...end, insert: comment && `\n${comment}` };
  const items = effects.map(({ whole }) => whole);
  return changeItems(items, texts, ", ") ?? [whenEmpty];
}

/** Replaces, removes or adds items of a list that has some. Null if none would be left. */
export function changeItems(
  items: readonly Field[],
  texts: ReadonlyMap<number, string | null>,
  divider: string,
): Change[] | null {
  const firstKept = items.findIndex((_, index) => texts.get(index) !== null);
  if (firstKept < 0) return null;
  return [...texts].map(([index, text]): Change => {
    const [previous, item, next] = [items[index - 1], items[index], items[index + 1]];
    const end = previous?.span.to ?? 0;
    if (item === undefined) return { from: end, to: end, insert: divider + text };
    if (text !== null) return replacing(item, text);
    const { from, to } = item.span;
    return index < firstKept
      ? { from, to: next?.span.from ?? to, insert: "" }
      : { from: end, to, insert: "" };
  });
}

function filling({ whole }: Line, field: Field, text: string): Change {
  const isAfterColon = field.raw === "" && field.span.from === whole.span.to && text !== "";
  return replacing(field, isAfterColon ? ` ${text}` : text);
}
