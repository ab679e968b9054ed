import type { Verb } from "../../room/game/effects";
import { ALL_HINTS, type Game, type ThingData, USUAL_SIZE } from "../../room/game/game";
import { digestOf } from "../../room/game/identity";
import { inWords } from "../../room/names";

const FIRST_VERBS: readonly Verb[] = ["show", "hide", "give", "sound", "go", "win"];

/**
 * A digest of all that a player could notice. A page that has moved finds its save by this, so the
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
    ...classLinesOf(game),
  ];
  const first = { title, rooms, things: things.map((thing) => asInVersion1(thing, game)), tray };
  const text = JSON.stringify(newer.length === 0 ? first : [first, newer], (key, value: unknown) =>
    key === "line" ? undefined : value,
  );
  return digestOf(text);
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

/** Each of these that is not as in a game without the line. */
function classLinesOf(game: Game): unknown[] {
  const { id, language, time, hints, size, endings, rooms, things } = game;
  const isUsualSize = size.width === USUAL_SIZE.width && size.height === USUAL_SIZE.height;
  const present = (owner: string, fields: object): unknown[] =>
    Object.entries(fields).flatMap(([name, value]) =>
      value === null ? [] : [[owner, name, value]],
    );
  return [
    ...present("game", {
      id,
      language,
      time,
      hints: hints === ALL_HINTS ? null : hints,
      size: isUsualSize ? null : size,
    }),
    ...endings,
    ...rooms.flatMap(({ name, music }) => present(name, { music })),
    ...things.flatMap(({ name, puzzle, question, wrong, closeUp, drawn }) =>
      present(name, {
        puzzle,
        question,
        wrong,
        closeUp,
        drawn: drawn === "as it is" ? null : drawn,
      }),
    ),
  ];
}
