// The smallest parts of a line, for the editor's colours, completion and edits.
import { type KindName, kindOf } from "../game/kinds";
import type { Field } from "./Field";
import type { Phrase } from "./Forms";
import type { Line, Role } from "./lines";
import { parseList, parseParts, pictureIn } from "./pieces";
import { asEffects, type KnownNames, parseResponse } from "./response";
import { parseConditions, parseSubject, parseValues } from "./ruleFields";

export interface Span {
  readonly role: Role;
  readonly field: Field;
  /** The effect or condition that it is a part of, and the role of the field that has that. */
  readonly phrase?: Phrase<string>;
  readonly within?: Role;
}

/** In order. While a line `isUnfinished`, any field after its message is taken for effects. */
export function spansOf(
  { fields, roles, kind }: Line,
  names: KnownNames,
  isUnfinished: boolean = false,
): Span[] {
  return fields.flatMap((field, index): Span[] => {
    const role = roles[index];
    if (role === "conditions")
      return parseConditions(field).flatMap((phrase) => spansIn(phrase, role));
    if (role === "subject")
      return parseSubject(field, names).flatMap((name) => spanOf("thing", name));
    if (role === "values") {
      const [values, comment] = parseValues(field);
      return [
        ...values.flatMap((value) => spanOf("setting", value)),
        ...spanOf("comment", comment),
      ];
    }
    if (role === "pieces") return piecesIn(field, kind);
    if (role !== "response") return role === undefined ? [] : [{ role, field }];
    const { message, effects, ignored } = isUnfinished
      ? asEffects(field, () => false)
      : parseResponse(field, names);
    return [
      ...spanOf("text", message),
      ...effects.flatMap((phrase) => spansIn(phrase, role)),
      ...spanOf("comment", ignored),
    ];
  });
}

/** Those of an extra: line, which has no kind, are a plain list. */
function piecesIn(field: Field, kind: KindName | undefined): Span[] {
  const shape = kind && kindOf(kind).puzzle;
  const pieces = shape
    ? parseParts(field, shape).flatMap(({ piece, partners }) => [piece, ...(partners ?? [])])
    : parseList(field);
  return pieces.flatMap((piece) => {
    const picture = shape?.isTyped ? null : pictureIn(piece);
    return picture ? spanOf("picture", picture) : spanOf("setting", piece);
  });
}

function spanOf(role: Role, field: Field | undefined): Span[] {
  return field?.raw ? [{ role, field }] : [];
}

function spansIn(phrase: Phrase<string>, within: Role): Span[] {
  const { forms, operands, body } = phrase;
  return (operands.length > 0 ? operands : [body]).map((field, index) => ({
    role: forms[0]?.operands[index] ?? "special",
    field,
    phrase,
    within,
  }));
}
