// The smallest parts of a line, for the editor's colours, completion and edits.
import type { Field } from "./Field";
import type { Phrase } from "./Forms";
import type { Line, Role } from "./lines";
import { asEffects, type KnownNames, parseResponse } from "./response";

export interface Span {
  readonly role: Role;
  readonly field: Field;
  /** The effect that it is a part of. */
  readonly phrase?: Phrase<string>;
}

/** In order. While a line `isUnfinished`, any field after its message is taken for effects. */
export function spansOf(
  { fields, roles }: Line,
  names: KnownNames,
  isUnfinished: boolean = false,
): Span[] {
  return fields.flatMap((field, index): Span[] => {
    const role = roles[index];
    if (role !== "response") return role === undefined ? [] : [{ role, field }];
    const { message, effects, ignored } = isUnfinished
      ? asEffects(field, () => false)
      : parseResponse(field, names);
    return [
      { role: "text", field: message },
      ...effects.flatMap(spansIn),
      ...(ignored?.raw ? [{ role: "comment" as const, field: ignored }] : []),
    ];
  });
}

function spansIn(phrase: Phrase<string>): Span[] {
  const { forms, operands, body } = phrase;
  return (operands.length > 0 ? operands : [body]).map((field, index) => ({
    role: forms[0]?.operands[index] ?? "special",
    field,
    phrase,
  }));
}
