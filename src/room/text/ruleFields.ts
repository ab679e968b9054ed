// The fields that only var:, on:, when: and view: lines have.
import { CONDITIONS } from "../game/conditions";
import type { Field } from "./Field";
import { Forms, type Phrase } from "./Forms";
import { COMMA, type KnownNames } from "./response";

export const CONDITION_FORMS = new Forms(CONDITIONS);
/** In a drop, it stands for any thing. */
export const ANY = /^[*＊]$/;

export function parseConditions(field: Field): Phrase<keyof typeof CONDITIONS>[] {
  return field.items(COMMA).map((item) => CONDITION_FORMS.read(item));
}

/** A variable's values, and the comment after them. */
export function parseValues(field: Field): [Field[], Field] {
  const [list, comment] = field.cutComment();
  return [list.items(/[,，、;；|]/g), comment];
}

/** "door", or "knife on rope". A name may itself have " on " in it, so the names decide. */
export function parseSubject(field: Field, names: KnownNames): [used: Field, target?: Field] {
  if (names.has(field.text)) return [field];
  const isKnown = ({ text }: Field): boolean => ANY.test(text) || names.has(text);
  const cuts = [...field.raw.slice(0, 500).matchAll(/(?<=\s)on(?=\s)/gi)].map(
    ({ index }): [Field, Field] => [field.slice(0, index), field.slice(index + 2)],
  );
  return (
    cuts.find((cut) => cut.every(isKnown)) ??
    cuts.find((cut) => cut.some(isKnown)) ??
    cuts[0] ?? [field]
  );
}
