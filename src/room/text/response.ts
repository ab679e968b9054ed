// Tells a line's message from its effects. A message may hold colons, so the last field counts as
// effects only if it could be meant so; then any mistake in it is an error, never part of the message.
import { EFFECTS, type Verb } from "../game/effects";
import type { Field } from "./Field";
import { Forms, type Phrase } from "./Forms";

export const EFFECT_FORMS = new Forms(EFFECTS);
export const COMMA = /[,，、]/g;

/** What the game's names are, as seen from one room. */
export interface KnownNames {
  has(name: string): boolean;
  hasNearMiss(name: string): boolean;
  /** A near miss counts. */
  hasVariable(name: string): boolean;
}

export const NO_NAMES: KnownNames = {
  has: () => false,
  hasNearMiss: () => false,
  hasVariable: () => false,
};

export interface Response {
  readonly message: Field;
  readonly effects: readonly Phrase<Verb>[];
  /** A comment, or in a classic room, any further fields. */
  readonly ignored?: Field;
}

interface Cut {
  readonly whole: Field;
  readonly before: Field;
  readonly last?: Field | undefined;
}

/** A reading asks several times for each response, and the editor's readings share their fields. */
const cuts = new WeakMap<Field, Cut>();

/** Cuts at the last colon that has anything after it. */
function cutLastField(response: Field): Cut {
  const known = cuts.get(response);
  if (known !== undefined) return known;
  const [first, ...others] = response.fields();
  while (others.at(-1)?.raw === "") others.pop();
  const last = others.pop();
  const before = first.through(others.at(-1) ?? first);
  const cut = { whole: first.through(last ?? first), before, last };
  cuts.set(response, cut);
  return cut;
}

/** Reads the last field as effects, whether or not it was meant so. */
export function asEffects(response: Field, isName: (name: string) => boolean): Response {
  const { before: message, last } = cutLastField(response);
  if (last === undefined) return { message, effects: [] };
  if (isName(last.text)) return { message, effects: [EFFECT_FORMS.read(last, true)] };
  const [list, ignored] = last.cutComment();
  const items = list.items(COMMA);
  return {
    message,
    effects: items.map((item) => EFFECT_FORMS.read(item, isName(item.text))),
    ignored,
  };
}

export function parseResponse(response: Field, names: KnownNames): Response {
  if (response.isClassic) {
    const [message, shown, ignored] = response.fields(3);
    return { message, effects: shown ? [EFFECT_FORMS.read(shown, true)] : [], ignored };
  }
  const parsed = asEffects(response, (name) => names.has(name));
  return couldBeMeant(parsed, response, names)
    ? parsed
    : { message: cutLastField(response).whole, effects: [] };
}

/** The rooms that a line leads to. These can be told without knowing any names. */
export function roomsNamedIn(response: Field): string[] {
  if (response.isClassic || !/[>＞→]/.test(response.raw)) return [];
  return asEffects(response, () => false).effects.flatMap(({ forms: [form], operands }) =>
    operands.filter((_, index) => form?.operands[index] === "room").map(({ text }) => text),
  );
}

function couldBeMeant({ message, effects }: Response, response: Field, names: KnownNames): boolean {
  if (effects.some((effect) => isSure(effect, names))) return true;
  // Nobody writes ".:" inside a sentence, or starts a message with a colon.
  if (
    /(^|[.!?。！？])["”'’)]?$/.test(message.raw.slice(-3)) &&
    /^([\p{L}\p{N}]|#(\s|$))/u.test(cutLastField(response).last?.raw ?? "")
  )
    return true;
  const texts = effects.map(({ body }) => body.text);
  return (
    texts.length > 0 &&
    (texts.every((text) => /^\p{L}[\p{L}\p{N}_@-]*$/u.test(text)) ||
      texts.some((text) => names.hasNearMiss(text) || isListOfNames(text, names)))
  );
}

function isSure(effect: Phrase<Verb>, names: KnownNames): boolean {
  const {
    sign,
    body,
    forms,
    operands: [first = body],
  } = effect;
  if (sign !== "") return /^[\p{L}\p{N}./\\"]/u.test(body.text) || names.has(body.text);
  if (forms[0]?.operands[0] === "variable") return isWrite(effect, names);
  return names.has(first.text) || isCounting(body.text, names);
}

/** Such as "coins++" or "coins+1", which are not effects, but are meant so. */
export function isCounting(text: string, names: KnownNames): boolean {
  const name = /^([^+]{1,60}?) ?(\+\+|--|[-+] ?\d+)$/.exec(text)?.[1];
  return name !== undefined && names.hasVariable(name);
}

/** Whether it sets, counts or copies a variable. */
export function isWrite(
  { forms: [form], operands: [first] }: Phrase<Verb>,
  names: KnownNames,
): boolean {
  return form?.operands[0] === "variable" && names.hasVariable(first?.text ?? "");
}

/** Such as "key; -rug" or "key and lamp". */
function isListOfNames(text: string, names: KnownNames): boolean {
  const isSetting = (word: string): boolean =>
    word.includes("=") && names.hasVariable(word.replace(/[-+]?=.*/, ""));
  const words = text.split(/[ ;&]+/, 20).filter((word) => word !== "and");
  return (
    words.length > 0 &&
    words.every(
      (word) =>
        /^[>~!]\p{L}/u.test(word) || isSetting(word) || names.has(word.replace(/^[-+]/, "")),
    )
  );
}

/** The end of a message, if that looks like an effect which was cut off from the others. */
export function strayEffectIn(message: Field, names: KnownNames): string | undefined {
  const [effect] = asEffects(message, (name) => names.has(name)).effects;
  const isEffect =
    effect && (/[>~!]/.test(effect.sign) || names.has(effect.body.text) || isWrite(effect, names));
  return isEffect ? cutLastField(message).last?.text : undefined;
}
