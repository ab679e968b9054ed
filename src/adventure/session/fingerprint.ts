import type { Verb } from "../../room/game/effects";
import type { Game, ThingData } from "../../room/game/game";
import { inWords } from "../../room/names";

const FIRST_VERBS: readonly Verb[] = ["show", "hide", "give", "sound", "go", "win"];

/**
 * FNV-1a, of all that a player could notice. A page that has moved finds its save by this, so the
 * text that is hashed stays as version 1 had it, and grows only for a game with newer lines.
 */
export function fingerprintOf(game: Game): string {
  const { title, things, tray, variables, rules } = game;
  const rooms = game.rooms.map(({ name, file, introduction, background }) => {
    return { name, file, introduction, background };
  });
  const newer = [
    ...variables,
    ...rules,
    ...things.flatMap(({ id, views, effects }) =>
      [...views, ...effects.filter(({ verb }) => !FIRST_VERBS.includes(verb))].map((one) => [
        id,
        one,
      ]),
    ),
  ];
  const first = { title, rooms, things: things.map((thing) => asInVersion1(thing, game)), tray };
  const text = JSON.stringify(newer.length === 0 ? first : [first, newer], (key, value: unknown) =>
    key === "line" ? undefined : value,
  );
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${(hash >>> 0).toString(16)}-${text.length.toString(16)}`;
}

function asInVersion1(thing: ThingData, game: Game): object {
  const { id, room, kind, name, hidden, x, y, message, pictures, width, height } = thing;
  const { speed, setting, target, hint, isWinner } = thing;
  const named = (verb: Verb): number[] => [
    ...new Set(thing.effects.filter((one) => one.verb === verb).map((one) => one.operands[0] ?? 0)),
  ];
  const effects = {
    show: named("show"),
    hide: named("hide"),
    give: named("give"),
    sounds: named("sound").map((sound) => game.sounds[sound]),
    room: named("go")[0] ?? null,
    wins: named("win").length > 0,
  };
  const label =
    thing.label === inWords(name)
      ? thing.label.replace(/(?<!\bwith) no /, " with no ")
      : thing.label;
  return {
    ...{ id, room, kind, name, hidden, x, y, message, pictures, width, height },
    ...{ speed, setting, target, effects, label, hint, isWinner },
  };
}
