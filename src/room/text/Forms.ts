// Reads short phrases, such as effects, by the forms in a table.
import { plainSigns } from "../names";
import type { Field } from "./Field";

export type Operand =
  "thing" | "item" | "room" | "sound" | "ending" | "variable" | "value" | "number";

interface Form<Name> {
  readonly name: Name;
  readonly sign: string;
  /** What stands before, between and after its operands, but for the sign. */
  readonly literals: readonly string[];
  readonly operands: readonly Operand[];
  readonly pattern: RegExp;
}

export interface Phrase<Name> {
  readonly whole: Field;
  /** Such as the > of >cellar, in its plain spelling; or nothing. */
  readonly sign: string;
  readonly body: Field;
  /** Forms that are written alike fit alike. Only the game's names can tell them apart. */
  readonly forms: readonly Form<Name>[];
  readonly operands: readonly Field[];
}

const SPELLINGS: Readonly<Record<string, string>> = {
  "=": "==?",
  "!=": "!==?|≠|<>",
  "<=": "<=|=<|≤",
  ">=": ">=|=>|≥",
};

export class Forms<Name extends string> {
  /** Those that spell out most come first. */
  readonly all: readonly Form<Name>[];
  /** Those that are nothing but an operand. */
  private readonly bare: readonly Form<Name>[];

  constructor(table: Readonly<Record<Name, { readonly form: string }>>) {
    const weight = ({ literals }: Form<Name>): number => literals.join("").length;
    this.all = (Object.keys(table) as Name[])
      .map((name) => compile(name, table[name].form))
      .sort((a, b) => weight(b) - weight(a));
    this.bare = this.all.filter((form) => form.sign === "" && weight(form) === 0);
  }

  /** With `isBare`, all of it is one operand, whatever it looks like. */
  read(whole: Field, isBare: boolean = false): Phrase<Name> {
    const plain = plainSigns(whole.raw);
    const arrow = /^([-=]+>|→)/.exec(whole.raw)?.[0];
    const first = arrow === undefined ? plain.charAt(0) : ">";
    const sign = !isBare && this.all.some((form) => form.sign === first) ? first : "";
    const skipped = sign === "" ? 0 : (arrow ?? sign).length;
    const body = whole.slice(skipped);
    const text = plain.slice(skipped).trimStart();

    const signed = isBare ? this.bare : this.all.filter((form) => form.sign === sign);
    const best = signed.find(({ pattern }) => pattern.test(text));
    const forms = signed.filter(({ pattern }) => pattern.source === best?.pattern.source);
    const places = best?.pattern.exec(text)?.indices?.slice(1) ?? [];
    return {
      whole,
      sign,
      body,
      forms,
      operands: places.map((place) => body.slice(place?.[0] ?? 0, place?.[1])),
    };
  }
}

function compile<Name>(name: Name, form: string): Form<Name> {
  const sign = /^[^\p{L}{]/u.exec(form)?.[0] ?? "";
  const parts = form.slice(sign.length).split(/[{}]/);
  const literals = parts.filter((_, index) => index % 2 === 0);
  const operands = parts.filter((_, index) => index % 2 === 1) as Operand[];
  const spell = (token: string, word?: string): string =>
    token === " " ? "\\s+" : (word ?? `(?:${SPELLINGS[token] ?? token.replace(/./g, "\\$&")})\\s*`);
  const source = literals
    .map((literal) => literal.replace(/(\w+)| |[^\w ]+/g, spell))
    .join("(.*?)");
  return { name, sign, literals, operands, pattern: new RegExp(`^${source}$`, "dis") };
}
