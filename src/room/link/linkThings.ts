// Turns the names in each thing's line into the things, rooms, pictures and sounds that they mean.
import type { Assets } from "../files/Assets";
import { at, type Effects, type ThingData } from "../game/game";
import { hasTarget, roleOf } from "../game/kinds";
import { bareName, inWords, keyOf } from "../names";
import { type Place, type Problems, quoted } from "../problems/problem";
import type { Memory } from "./linkMemory";
import type { Rooms } from "./readRooms";
import { parseResponse, strayEffectIn } from "../text/response";
import { findSlip } from "../text/slips";
import type { Effect, NoteLine, Response } from "../text/syntax";
import type { Entry, ThingIndex } from "./ThingIndex";

export interface Linking {
  readonly rooms: Rooms;
  readonly index: ThingIndex;
  readonly assets: Assets;
  readonly problems: Problems;
}

type Notes = Partial<Record<NoteLine["word"], NoteLine & Place>>;

const LITERAL_COLON = "For a colon inside a message, write \\: instead.";
const FASTEST = 60;

export function linkThings(linking: Linking, memory: Memory): ThingData[] {
  const notes = linkNotes(linking);
  return linking.index.entries.map((entry) =>
    linkThing(entry, notes.get(entry.id) ?? {}, linking, memory),
  );
}

function linkNotes({ rooms, index, problems }: Linking): Map<number, Notes> {
  const linked = new Map<number, Notes>();
  for (const [room, { notes, path }] of rooms.files.entries()) {
    for (const note of notes) {
      const place = { file: path, line: note.line };
      const thing = index.resolve(note.thing, room);
      if (typeof thing === "string") {
        problems.error(place, thing);
      } else if (linked.get(thing.id)?.[note.word] !== undefined) {
        problems.warn(
          place,
          `${quoted(note.thing)} already has a ${note.word}, so this one is not used.`,
        );
      } else {
        linked.set(thing.id, { ...linked.get(thing.id), [note.word]: { ...note, ...place } });
      }
    }
  }
  return linked;
}

function linkThing(entry: Entry, notes: Notes, linking: Linking, memory: Memory): ThingData {
  const { id, room, line, kind, hidden, x, y } = entry;
  const { rooms, index, assets, problems } = linking;
  const place = { file: at(rooms.files, room).path, line };
  const name = bareName(entry.name);

  const [first] = index.matches(entry.name, room);
  if (first !== undefined && first.id !== id) {
    problems.warn(
      place,
      `There is already a ${quoted(name)} on line ${first.line}. Wherever the name is used, it means that one.`,
    );
  }
  const look = assets.look(notes.picture?.text ?? entry.name, notes.picture ?? place);
  const { message, effects } = responseOf(entry, place, linking);
  const writes = effects.filter(({ name }) => memory.variables.length > 0 && name.includes("="));
  const linked = linkEffects(
    effects.filter((effect) => !writes.includes(effect)),
    entry,
    place,
    linking,
  );
  const soundNames = linked.sounds.length > 0 ? assets.sounds.map((sound) => sound.name) : [];
  return {
    id,
    room,
    line,
    kind,
    name,
    hidden,
    x,
    y,
    message,
    ...look,
    speed:
      notes.speed === undefined ? null : readSpeed(notes.speed, look.pictures.length, problems),
    setting: hasTarget(kind) ? "" : (entry.setting ?? ""),
    target: hasTarget(kind) ? linkTarget(entry, place, linking) : null,
    effects: linked,
    does: [
      ...(["show", "give", "hide"] as const).flatMap((verb) =>
        linked[verb].map((thing) => ({ verb, operands: [thing] })),
      ),
      ...linked.sounds.map((sound) => ({
        verb: "sound" as const,
        operands: [soundNames.indexOf(sound)],
      })),
      ...(linked.wins ? [{ verb: "win" as const, operands: [] }] : []),
      ...(linked.room === null ? [] : [{ verb: "go" as const, operands: [linked.room] }]),
      ...memory.effects(
        writes.map(({ name }) => name),
        room,
        line,
      ),
    ],
    views: memory.views.get(id) ?? [],
    label: notes.label?.text ?? inWords(name).replace(/(?<!\bwith) no /, " with no "),
    hint: notes.hint?.text ?? null,
    isWinner: keyOf(name) === "winner",
  };
}

function responseOf(entry: Entry, place: Place, { rooms, index, problems }: Linking): Response {
  const { response, room } = entry;
  const names = index.knownFrom(room);
  const parsed = typeof response === "string" ? parseResponse(response, names) : response;
  const stray =
    typeof response === "string" && parsed.effects.length > 0
      ? strayEffectIn(response, names)
      : null;
  if (stray !== null) {
    problems.error(
      place,
      `Is ${quoted(stray)} an effect? Put commas between effects. ${LITERAL_COLON}`,
    );
  } else if (!problems.isFull) {
    const slip = findSlip(entry, parsed, names, rooms.isRoom);
    if (slip !== null) problems.warn(place, slip);
  }
  return parsed;
}

function linkTarget(entry: Entry, place: Place, { index, problems }: Linking): number | null {
  if (entry.setting === null) return null;
  const target = index.resolve(entry.setting, entry.room);
  if (typeof target === "string") {
    problems.error(place, `The target ${target}`);
  } else if (target.id === entry.id) {
    problems.error(place, `${quoted(entry.name)} cannot be its own target.`);
  } else if (entry.kind === "drag" && target.room !== entry.room) {
    problems.error(
      place,
      `${quoted(target.name)} is in another room. To carry a thing there, make it an item: start its line with I.`,
    );
  } else if (entry.kind === "drag" && roleOf(target) === "item") {
    problems.error(
      place,
      `${quoted(target.name)} is an item, so only another item can be used on it. Start this line with I.`,
    );
  } else {
    return target.id;
  }
  return null;
}

function linkEffects(
  written: readonly Effect[],
  entry: Entry,
  place: Place,
  linking: Linking,
): Effects {
  const { rooms, index, assets, problems } = linking;
  const things = { show: new Set<number>(), hide: new Set<number>(), give: new Set<number>() };
  const sounds = new Set<string>();
  let room: number | null = null;
  let wins = false;

  for (const { verb, name } of written) {
    if (problems.isFull) break;
    if (verb === "go") {
      if (room !== null) problems.error(place, "An action can lead to only one room.");
      room = rooms.indexes.get(name) ?? null;
    } else if (verb === "sound") {
      const sound = assets.sound(name, place);
      if (sound !== null) sounds.add(sound);
    } else if (verb === "special") {
      if (name.toLowerCase() === "win") wins = true;
      else problems.error(place, `${quoted(`!${name}`)} is not an effect. Did you mean "!win"?`);
    } else {
      const thing = index.resolve(name, entry.room);
      if (typeof thing === "string")
        problems.error(place, `${thing} ${adviceOn(name, entry.room, linking)}`);
      else if (verb === "give" && roleOf(thing) !== "item")
        problems.error(
          place,
          `Only an item can be given. Start the line of ${quoted(name)} with I, or leave out the +.`,
        );
      else things[verb].add(thing.id);
    }
  }
  const both = [...things.hide].find((id) => things.show.has(id) || things.give.has(id));
  if (both !== undefined)
    problems.error(place, `This both shows and hides ${quoted(at(index.entries, both).name)}.`);
  return {
    show: [...things.show],
    hide: [...things.hide],
    give: [...things.give],
    sounds: [...sounds],
    room,
    wins,
  };
}

function adviceOn(name: string, room: number, { rooms, index }: Linking): string {
  if (rooms.isRoom(name)) return `To go to that room, write ${quoted(`>${name}`)}.`;
  if (name.toLowerCase() === "win") return 'To win, write "!win".';
  const [firstWord = "", secondWord] = name.split(/[ ;]+/, 2);
  const isList = secondWord !== undefined && index.matches(firstWord, room).length > 0;
  return isList ? "Put commas between effects." : LITERAL_COLON;
}

function readSpeed(note: NoteLine & Place, pictures: number, problems: Problems): number | null {
  const speed = Number(note.text.replace(/ ?fps$/i, "").replace(/^(\d+),(\d\d?)$/, "$1.$2"));
  if (!(speed > 0 && speed <= FASTEST)) {
    problems.error(
      note,
      `The speed must be a number of pictures a second, up to ${FASTEST}, not ${quoted(note.text)}.`,
    );
    return null;
  }
  if (pictures < 2)
    problems.warn(
      note,
      `${quoted(note.thing)} has one picture, so its speed does nothing. An animation has only numbered pictures.`,
    );
  return speed;
}
