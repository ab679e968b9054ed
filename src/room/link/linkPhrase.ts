// Turns the operands of a phrase into indexes in the game's lists.
import { OUT_OF_TIME, USUAL_ENDING } from "../game/game";
import { roleOf } from "../game/kinds";
import { readWholeNumber } from "../game/numbers";
import { plainKey } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import type { Operand, Phrase } from "../text/Forms";
import type { Site } from "./Site";

/** An index, or why there is none. Null if that has been reported. */
type Lookup = (name: string, site: Site, first: number) => number | Saying | null;

const LOOKUPS: Readonly<Record<Operand, Lookup>> = {
  thing(name, { index, room }) {
    const thing = index.resolve(name, room);
    return isSaying(thing) ? thing : thing.id;
  },
  item(name, { index, room }) {
    const thing = index.resolve(name, room);
    return isSaying(thing)
      ? thing
      : roleOf(thing) === "item"
        ? thing.id
        : say("notGivable", { name });
  },
  room: (name, { rooms }) => rooms.indexes.get(name) ?? null,
  sound: (name, site) => site.assets.sound(name, site),
  ending(name, { endings }) {
    if (plainKey(name) === OUT_OF_TIME) return say("timeEffect");
    const names = [...new Set([USUAL_ENDING, ...endings.keys()])].filter(
      (one) => one !== OUT_OF_TIME,
    );
    const effects = names
      .slice(0, 8)
      .map((one) => `!${one}`)
      .join(", ");
    return endings.get(plainKey(name)) ?? say("unknownEnding", { text: `!${name}`, effects });
  },
  variable: (name, { variables }) => variables.resolve(name),
  value: (name, { variables }, variable) => variables.resolveValue(variable, name),
  number(text) {
    const count = readWholeNumber(text, "") ?? 0;
    return count > 0 ? count : say("badCount", { text });
  },
};

/** By the first of its forms whose operands all exist, or else what is wrong with the first. */
export function linkPhrase<Name>(
  { forms, operands: fields }: Phrase<Name>,
  site: Site,
): { name: Name; operands: number[] } | Saying | null {
  const tries = forms.map(({ name, operands: sorts }) => {
    const operands: number[] = [];
    for (const [index, sort] of sorts.entries()) {
      const found = LOOKUPS[sort](fields[index]?.text ?? "", site, operands[0] ?? 0);
      if (typeof found !== "number") return found;
      operands.push(found);
    }
    return { name, operands };
  });
  return tries.find((each) => !isSaying(each)) ?? tries[0] ?? null;
}
