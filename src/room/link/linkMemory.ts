// The var:, on:, when: and view: lines.
import { CARRIED, type Effect, GONE, IN_ROOM } from "../game/effects";
import { at, type Condition, type RuleLine, type VariableData, type View } from "../game/game";
import { inWords } from "../names";
import type { Linking } from "./linkThings";

export interface Memory {
  readonly variables: VariableData[];
  readonly rules: RuleLine[];
  readonly views: Map<number, View[]>;
  effects(items: readonly string[], room: number, line: number): Effect[];
}

const split = (text: string, by: string): string[] => text.split(by).map((part) => part.trim());

export function linkMemory({ rooms, index, assets, problems }: Linking): Memory {
  const lines = rooms.files.flatMap(({ memory = [] }, room) =>
    memory.map(({ line, text }) => ({ room, line, fields: split(text, ":") })),
  );
  const variables = lines
    .filter(({ fields }) => fields[0] === "var")
    .map(({ room, line, fields: [, name = "", list = ""] }) => {
      const [low = 0, high] = split(list, "..").map(Number);
      const values =
        high === undefined
          ? split(list, ",")
          : Array.from({ length: high - low + 1 }, (_, n) => String(low + n));
      return { room, line, name, values };
    });
  let here = { room: 0, place: { file: "", line: 0 } };
  const move = (room: number, line: number): void => {
    here = { room, place: { file: at(rooms.files, room).path, line } };
  };
  const found = (id: number, name: string): number => {
    if (id < 0) problems.error(here.place, `"${name}" is not known.`);
    return Math.max(id, 0);
  };
  const thing = (name: string): number => found(index.matches(name, here.room)[0]?.id ?? -1, name);
  const variable = (name: string): number =>
    found(
      variables.findIndex((each) => each.name === name),
      name,
    );

  function condition(text: string): Condition[] {
    const [, not, item] = /^(not )?has (.*)/.exec(text) ?? [];
    if (item) return [{ of: "place", id: thing(item), values: not ? [GONE, IN_ROOM] : [CARRIED] }];
    if (text === "always") return [];
    const [, name = text, sign = "", value = ""] = /^(.*?)([!<>=]+)(.*)/.exec(text) ?? [];
    const id = variable(name);
    const all = variables[id]?.values ?? [];
    const pivot = found(all.indexOf(value), value);
    const holds = (n: number): boolean =>
      sign === "!=" ? n !== pivot : sign.includes(n < pivot ? "<" : n > pivot ? ">" : "=");
    return [{ of: "variable", id, values: [...all.keys()].filter(holds) }];
  }

  function effect(text: string): Effect {
    const [, name = "", sign, value = ""] = /^(.+?)([-+]?=)(.+)/.exec(text) ?? [];
    if (sign !== undefined) {
      const id = variable(name);
      const known = variables[id]?.values.indexOf(value) ?? 0;
      if (sign !== "=")
        return { verb: sign === "+=" ? "add" : "subtract", operands: [id, Number(value)] };
      if (value === "next" || value === "previous") return { verb: value, operands: [id] };
      return known < 0
        ? { verb: "copy", operands: [id, variable(value)] }
        : { verb: "set", operands: [id, known] };
    }
    const rest = text.slice(1);
    if (text === "!win") return { verb: "win", operands: [] };
    if (text[0] === ">") return { verb: "go", operands: [rooms.indexes.get(rest) ?? 0] };
    if (text[0] === "~") {
      const sound = assets.sound(rest, here.place);
      return {
        verb: "sound",
        operands: [
          Math.max(
            assets.sounds.findIndex(({ name }) => name === sound),
            0,
          ),
        ],
      };
    }
    if (/^[-+]/.test(text))
      return { verb: text[0] === "+" ? "give" : "hide", operands: [thing(rest)] };
    return { verb: "show", operands: [thing(text)] };
  }

  const rules: RuleLine[] = [];
  const views = new Map<number, View[]>();
  for (const { room, line, fields } of lines) {
    move(room, line);
    const [word, ...rest] = fields;
    if (word === "var") continue;
    const [used = "", target] = word === "when" ? ["*"] : split(rest.shift() ?? "", " on ");
    const [tests = "", message = "", last = ""] = rest;
    const conditions = split(tests, ",").flatMap(condition);
    if (word === "view") {
      const { pictures } = assets.look(message, here.place);
      const view = { room, line, conditions, pictures, words: last || inWords(message) };
      views.set(thing(used), [...(views.get(thing(used)) ?? []), view]);
      continue;
    }
    rules.push({
      room,
      line,
      conditions,
      message,
      trigger: word === "when" ? "change" : target === undefined ? "click" : "drop",
      thing: used === "*" ? null : thing(used),
      target: target === undefined || target === "*" ? null : thing(target),
      effects: last === "" ? [] : split(last, ",").map(effect),
    });
  }
  return {
    variables,
    rules,
    views,
    effects(items, room, line) {
      move(room, line);
      return items.map(effect);
    },
  };
}
