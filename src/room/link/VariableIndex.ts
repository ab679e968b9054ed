import { LIMITS } from "../files/limits";
import { at, type VariableData } from "../game/game";
import { readWholeNumber } from "../game/numbers";
import { plainKey } from "../names";
import { say, type Saying } from "../problems/problem";
import type { Suggester } from "../problems/Suggester";
import { Field } from "../text/Field";
import { COMMA, EFFECT_FORMS } from "../text/response";
import { CONDITION_FORMS, parseValues } from "../text/ruleFields";
import { tooMany } from "./readRooms";

const RANGE = /^(-?\d+) ?(?:\.{2,3}|-|to) ?(-?\d+)$/;

/** A game's variables, and what their names and values mean. */
export class VariableIndex {
  readonly all: VariableData[] = [];
  private readonly ids = new Map<string, number>();
  /** For each variable, its values by key. Null if its line is faulty, which has been reported. */
  private readonly positions: (Map<string, number> | null)[] = [];

  constructor(private readonly suggester: Suggester) {}

  /** Returns what is wrong with the line. A faulty variable still counts, so as to raise no further error. */
  declare(room: number, line: number, name: string, list: Field): Saying | null {
    const key = plainKey(name);
    if (this.ids.has(key)) return say("secondVariable", { name });
    if (this.all.length === LIMITS.variables) return tooMany("variables");
    const read = readValues(list);
    const values = Array.isArray(read) ? read : [];
    const positions = new Map(values.map((value, index) => [plainKey(value), index]));
    const twice = values.find((value, index) => positions.get(plainKey(value)) !== index);
    const fault = !Array.isArray(read) ? read : twice ? say("secondValue", { value: twice }) : null;
    this.ids.set(key, this.all.push({ room, line, name, values }) - 1);
    this.positions.push(fault ? null : positions);
    return isUsable(name, `${name} = x`, 0) && isUsable(name, `x = ${name}`, 1)
      ? fault
      : say("badName", { name });
  }

  /** Whether a name is a variable's, or nearly. */
  isMeant(name: string): boolean {
    return this.ids.has(plainKey(name)) || this.suggester.nearest(name, this.names()) !== null;
  }

  resolve(name: string): number | Saying | null {
    const id = this.ids.get(plainKey(name));
    if (id !== undefined) return this.positions[id] ? id : null;
    // Such as "if power" or "set power".
    const lastWord = name.slice(name.lastIndexOf(" ") + 1);
    const guess = this.ids.has(plainKey(lastWord))
      ? say("guess", { name: lastWord })
      : (this.suggester.guess(name, this.names()) ?? say("howToDeclare"));
    return say("noVariable", { name, guess });
  }

  resolveValue(variable: number, value: string): number | Saying {
    const position = this.positions[variable]?.get(plainKey(value));
    if (position !== undefined) return position;
    const { name, values } = at(this.all, variable);
    const list = values.length > 8 ? [...values.slice(0, 3), "...", values.at(-1)] : values;
    return say("noValue", {
      name,
      value,
      values: list.join(", "),
      guess: this.suggester.guess(value, values),
    });
  }

  private *names(): Iterable<string> {
    for (const { name } of this.all) yield name;
  }
}

function readValues(list: Field): string[] | Saying {
  const [items] = parseValues(list);
  const ends = items.length === 1 ? RANGE.exec(plainKey(at(items, 0).text))?.slice(1) : undefined;
  const [low = 0, high = 0] = ends?.map((end) => readWholeNumber(end, "") ?? NaN) ?? [];
  const length = ends ? high - low + 1 : items.length;
  if (!(length <= LIMITS.values))
    return say("manyValues", { most: LIMITS.values.toLocaleString("en") });
  if (high < low) return say("fallingRange", { range: `${high}..${low}` });
  if (length < 2) return say("fewValues");
  if (ends) return Array.from({ length }, (_, index) => String(low + index));
  const values = items.map(({ text }) => text);
  const name = values.find(
    (value) => (RANGE.test(value) && value.includes("..")) || !isUsable(value, `x = ${value}`, 1),
  );
  return name === undefined ? values : say("badName", { name });
}

/** Whether a name is read as itself, in an effect and in a condition. "next" is not, nor is "a<b". */
function isUsable(name: string, sample: string, operand: number): boolean {
  return (
    name.search(COMMA) < 0 &&
    !/[:：=]|(^|\s)#/.test(name) &&
    (operand > 0 || !/[-+!<>≠≤≥]$|[<>≠≤≥]/.test(name)) &&
    [EFFECT_FORMS, CONDITION_FORMS].every((forms) => {
      const { sign, operands } = forms.read(Field.of(sample));
      return sign === "" && operands[operand]?.text === name;
    })
  );
}
