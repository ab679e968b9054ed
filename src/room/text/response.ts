// Tells a line's message from its effects. A message may hold colons, so the last field counts as
// effects only if it could be meant so; then any mistake in it is an error, never part of the message.
import { lastSeparator, plainText } from "./fields";
import { tidy } from "../names";
import type { Effect, Response } from "./syntax";

export const SIGNS: Readonly<Record<string, Effect["verb"]>> = {
  "-": "hide",
  "+": "give",
  ">": "go",
  "~": "sound",
  "!": "special",
};

export interface KnownNames {
  has(name: string): boolean;
  hasNearMiss(name: string): boolean;
}

interface Cut {
  readonly whole: string;
  readonly before: string;
  readonly last: string;
}

/** Cuts at the last dividing colon that has anything after it. */
function cutLastField(text: string): Cut {
  let end = text.length;
  let colon = lastSeparator(text);
  while (colon >= 0 && tidy(text.slice(colon + 1, end)) === "") {
    end = colon;
    colon = lastSeparator(text, end);
  }
  const whole = text.slice(0, end);
  if (colon < 0) return { whole, before: whole, last: "" };
  return { whole, before: text.slice(0, colon), last: text.slice(colon + 1, end) };
}

function parseEffects(field: string, isName: (name: string) => boolean): Effect[] {
  const text = plainText(field);
  if (isName(text)) return [{ verb: "show", name: text }];
  const comment = text.search(/(^|\s)#/);
  return (comment < 0 ? text : text.slice(0, comment))
    .split(/[,，、]/)
    .map((item) => tidy(item).replace(/^([-=]+>|→)/, ">"))
    .filter((item) => item !== "")
    .map((item) => {
      // Word processors turn a hyphen into a dash.
      const sign = item
        .charAt(0)
        .normalize("NFKC")
        .replace(/[−–—‐]/, "-");
      const verb = isName(item) ? undefined : SIGNS[sign];
      return verb === undefined
        ? { verb: "show", name: item }
        : { verb, name: tidy(item.slice(1)) };
    });
}

/** The rooms that a line leads to. These can be told without knowing any names. */
export function roomsNamedIn(text: string): string[] {
  if (!/[>＞→]/.test(text)) return [];
  return parseEffects(cutLastField(text).last, () => false)
    .filter(({ verb }) => verb === "go")
    .map(({ name }) => name);
}

export function parseResponse(text: string, names: KnownNames): Response {
  const { whole, before, last } = cutLastField(text);
  const effects = last === "" ? [] : parseEffects(last, (name) => names.has(name));
  const isMeant = last !== "" && couldBeEffects(effects, before, last, names);
  return isMeant
    ? { message: plainText(before), effects }
    : { message: plainText(whole), effects: [] };
}

/** Where in the text its effects begin, or null if all of it is the message. */
export function effectsStart(text: string, names: KnownNames): number | null {
  return parseResponse(text, names).effects.length > 0
    ? cutLastField(text).before.length + 1
    : null;
}

function couldBeEffects(
  effects: readonly Effect[],
  before: string,
  last: string,
  names: KnownNames,
): boolean {
  const isSure = ({ verb, name }: Effect): boolean =>
    verb === "show"
      ? names.has(name.replace(/[-+]?=.*/, "=")) || names.has(name)
      : /^[\p{L}\p{N}./\\"]/u.test(name) || names.has(name);
  if (effects.some(isSure)) return true;
  // Nobody writes ".:" inside a sentence, or starts a message with a colon.
  if (
    /(^|[.!?。！？])["”'’)]?$/.test(tidy(before).slice(-3)) &&
    /^\s*([\p{L}\p{N}]|#(\s|$))/u.test(last)
  )
    return true;
  return (
    effects.length > 0 &&
    (effects.every(({ name }) => /^\p{L}[\p{L}\p{N}_@-]*$/u.test(name)) ||
      effects.some(({ name }) => names.hasNearMiss(name) || isListOfNames(name, names)))
  );
}

/** Such as "key; -rug" or "key and lamp". */
function isListOfNames(text: string, names: KnownNames): boolean {
  const words = text.split(/[ ;&]+/, 20).filter((word) => word !== "and");
  return (
    words.length > 0 &&
    words.every((word) => /^[>~!]\p{L}/u.test(word) || names.has(word.replace(/^[-+]/, "")))
  );
}

/** The end of a message, if that looks like an effect which was cut off from the others. */
export function strayEffectIn(text: string, names: KnownNames): string | null {
  const { last } = cutLastField(cutLastField(text).before);
  const [effect] = parseEffects(last, (name) => names.has(name));
  if (effect === undefined) return null;
  return ["go", "sound", "special"].includes(effect.verb) || names.has(effect.name)
    ? plainText(last)
    : null;
}
