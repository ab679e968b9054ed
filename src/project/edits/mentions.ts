// Wherever a thing, a room, a variable or a file is named, so that a new name or a removal carries through.
import { append } from "../../room/game/append";
import { bareName, keyOf, NONE, plainKey, stemOf, fold } from "../../room/names";
import type { Reading, Source } from "../../room/readGame";
import type { Field } from "../../room/text/Field";
import { type Line, lineKindOf, type Role } from "../../room/text/lines";
import { parseResponse } from "../../room/text/response";
import { type Span, spansOf } from "../../room/text/spans";
import { type Edit, replacing } from "./Edit";
import { changeEffects } from "./fields";

export interface Mention extends Span {
  readonly source: Source;
  readonly line: Line;
}

export function mentionsIn({ sources }: Reading, test: (mention: Mention) => boolean): Mention[] {
  return sources.flatMap((source) =>
    [...source.lines.values()].flatMap((line) =>
      spansOf(line, source.names)
        .map((span) => ({ ...span, source, line }))
        .filter(test),
    ),
  );
}

export function mentionsOfThings(reading: Reading, ids: ReadonlySet<number>): Mention[] {
  return mentionsIn(
    reading,
    ({ role, field, source }) =>
      (role === "thing" || role === "item") && ids.has(source.thingNamed(field.text) ?? -1),
  );
}

/** For what has one name in the whole game. The line that declares it counts too. */
export function mentionsOf(reading: Reading, sort: Role, name: string): Mention[] {
  const key = KEYS[sort] ?? plainKey;
  const isCopied = ({ role, phrase }: Mention): boolean =>
    sort === "variable" && role === "value" && !hasValue(reading, phrase?.operands[0], name);
  return mentionsIn(reading, (mention) => {
    const { role, line, field } = mention;
    const own = role === "declared" && line.word ? lineKindOf(line.word).declares : role;
    return key(field.text) === key(name) && (own === sort || isCopied(mention));
  });
}

export function mentionsOfValue(reading: Reading, variable: string, value: string): Mention[] {
  return mentionsOf(reading, "value", value).filter(
    ({ phrase }) => plainKey(phrase?.operands[0]?.text ?? "") === plainKey(variable),
  );
}

export function rewriting({ source, line, field }: Mention, text: string, part?: Field): Edit {
  return { file: source.path, line: line.number, ...replacing(part ?? field, text) };
}

/** The two halves of "lamp@cellar". Null if the whole is the thing's own name. */
export function halvesOf(
  { role, field, source }: Mention,
  { game }: Reading,
): [Field, Field] | null {
  const sign = role === "thing" || role === "item" ? field.raw.lastIndexOf("@") : -1;
  const own = sign < 0 ? undefined : game.things[source.thingNamed(field.text) ?? -1]?.name;
  if (sign < 0 || (own !== undefined && keyOf(own) === keyOf(field.text))) return null;
  return [field.slice(0, sign), field.slice(sign + 1)];
}

/** An effect goes from its line, and a target becomes none. Any other line goes whole. */
export function forgetting(mentions: readonly Mention[]): Edit[] {
  const byLine = new Map<Line, Mention[]>();
  for (const mention of mentions) append(byLine, mention.line, mention);

  return [...byLine].flatMap(([line, all]): Edit[] => {
    const { source } = all[0] as Mention;
    const place = { file: source.path, line: line.number };
    const others = all.filter(({ within }) => within !== "response");
    if (others.length > 0 && line.kind === undefined) return [{ ...place, isRemoved: true }];
    const response = line.fields[line.roles.indexOf("response")];
    const effects = response ? parseResponse(response, source.names).effects : [];
    const gone = new Map(
      effects.flatMap(({ whole }, index): [number, null][] =>
        all.some(({ phrase }) => phrase?.whole.span.from === whole.span.from)
          ? [[index, null]]
          : [],
      ),
    );
    return [
      ...others.map((target) => rewriting(target, NONE)),
      ...(gone.size > 0 ? changeEffects(line, source.names, gone) : []).map((change) => ({
        ...place,
        ...change,
      })),
    ];
  });
}

const fileKey = (name: string): string => fold(stemOf(name));
const KEYS: Partial<Record<Role, (name: string) => string>> = {
  room: (name) => fold(bareName(name)),
  picture: fileKey,
  sound: fileKey,
};

/** In "left=right", right is a variable only if left has no such value. */
function hasValue({ game }: Reading, variable: Field | undefined, value: string): boolean {
  const data = game.variables.find(({ name }) => plainKey(name) === plainKey(variable?.text ?? ""));
  return data?.values.some((each) => plainKey(each) === plainKey(value)) ?? true;
}
