// What the picture and the form do to a thing. Each is one step of the history.
import { at, type ThingData } from "../../room/game/game";
import type { Box, Point, Size } from "../../room/game/geometry";
import { readWholeNumber } from "../../room/game/numbers";
import { keyOf, NONE } from "../../room/names";
import type { Place } from "../../room/problems/problem";
import type { Line, Word } from "../../room/text/lines";
import { freeName } from "../naming";
import type { Project } from "../Project";
import { lookingAt, SAMPLES } from "../samples";
import { applyEdits, type Change, type Edit, replacing } from "./Edit";
import { changeField, escaped } from "./fields";
import { addLine, addLineAbout, linesAbout, ownLineOf, placeOf, removing } from "./lines";
import { forgetting, halvesOf, mentionsOfThings, rewriting } from "./mentions";
import { completeHeader } from "./header";

export interface NewThing extends Point {
  /** It gets a number if the game has that name already. */
  readonly name: string;
  /** Things in other rooms may have its name, if no line would be misled by that. */
  readonly sharesName?: boolean;
  /** With none, it is an area of its size. */
  readonly picture?: string;
  readonly size?: Size;
  /** The name of the thing whose close-up it lies in. */
  readonly inside?: string | undefined;
  readonly message?: string;
  readonly effects?: string;
}

export function isNameTaken(project: Project, name: string, own?: ThingData): boolean {
  const { things } = project.readAll().game;
  const isOther = (thing: ThingData): boolean =>
    thing.id !== own?.id && keyOf(thing.name) === keyOf(name);
  return keyOf(name) === NONE || things.some(isOther);
}

/** Whatever has that name is in another room, and is named only there. */
function canShare(project: Project, file: string, name: string): boolean {
  const reading = project.readAll();
  const { game, roomPaths } = reading;
  const namesakes = game.things.filter((thing) => keyOf(thing.name) === keyOf(name));
  const homes = new Set(namesakes.map(({ room }) => roomPaths[room]));
  const mentions = mentionsOfThings(reading, new Set(namesakes.map(({ id }) => id)));
  return !homes.has(file) && mentions.every(({ source }) => homes.has(source.path));
}

/** Returns where its line is. */
export function addThing(project: Project, file: string, thing: NewThing): Place {
  const { picture, size, inside, x, y, effects } = thing;
  const name = freeName(thing.name, (candidate) =>
    thing.sharesName ? !canShare(project, file, candidate) : isNameTaken(project, candidate),
  );
  // A winner that is there from the start would end the game at once.
  const letter = keyOf(name) === "winner" ? "c" : "C";
  const message = thing.message ?? (picture ? lookingAt(picture) : SAMPLES.area);
  const lines = [
    [letter, name, x, y, escaped(message), ...(effects ? [effects] : [])],
    ...(picture && picture !== name ? [["picture", name, picture]] : []),
    ...(size ? [[picture ? "size" : "area", name, size.width, size.height]] : []),
    ...(inside ? [["inside", name, inside]] : []),
  ];
  return project.act(() => {
    completeHeader(project, file);
    return addLine(project, file, lines.map((fields) => fields.join(": ")).join("\n"));
  });
}

/** Changes to one line, for a thing to stand at `place`. Null if its numbers cannot be read. */
export function moving(line: Line, place: Point): Change[] | null {
  const changes = [place.x, place.y].flatMap((value, index) => {
    const field = line.fields[2 + index];
    // A unit or a comment after the number stays.
    const number = field?.slice(0, field.raw.search(/[\s#p]|$/i));
    if (number === undefined || readWholeNumber(number.raw, "") === null) return [];
    return [replacing(number, String(value))];
  });
  return changes.length === 2 ? changes : null;
}

/** Moves and resizes it. Returns false if its numbers cannot be read. */
export function placeThing(project: Project, thing: ThingData, box: Box): boolean {
  const own = ownLineOf(project.readAll(), thing);
  const changes = moving(own.line, box);
  if (changes === null) return false;
  project.act(() => {
    applyEdits(
      project,
      changes.map((change) => ({ ...placeOf(own), ...change })),
    );
    if (box.width === thing.width && box.height === thing.height) return;
    setNote(project, thing, thing.drawn === "not at all" ? "area" : "size", [
      box.width,
      box.height,
    ]);
  });
  return true;
}

/** Writes the fields that follow the thing's name, in the line that it has or in a new one. */
export function setNote(
  project: Project,
  thing: ThingData,
  word: Word,
  values: readonly (string | number)[],
): void {
  project.act(() =>
    values.forEach((value, index) => {
      const [known] = linesAbout(project.readAll(), thing, word);
      if (known === undefined)
        return addLineAbout(project, thing, [word, escaped(thing.name), ...values].join(": "));
      const change = changeField(known.line, index + 2, String(value));
      applyEdits(project, [{ ...placeOf(known), ...change }]);
    }),
  );
}

export function setHidden(project: Project, thing: ThingData, isHidden: boolean): void {
  const own = ownLineOf(project.readAll(), thing);
  const first = own.line.fields[0].slice(0, 1);
  const letter = isHidden ? first.raw.toLowerCase() : first.raw.toUpperCase();
  applyEdits(project, [{ ...placeOf(own), ...replacing(first, letter) }]);
}

/** Every line that names it follows, and it keeps its picture. `name` must be usable and free. */
export function renameThing(project: Project, thing: ThingData, name: string): void {
  const reading = project.readAll();
  const own = ownLineOf(reading, thing);
  const written = at(own.line.fields, 1);
  const hasOwnLook = (["picture", "area"] as const).some(
    (word) => linesAbout(reading, thing, word).length > 0,
  );
  const keepsLook = hasOwnLook || keyOf(name) === keyOf(thing.name);
  const edits: Edit[] = [
    { ...placeOf(own), ...replacing(written, name) },
    ...(keepsLook ? [] : [{ ...placeOf(own), after: `picture: ${name}: ${written.raw}` }]),
    ...mentionsOfThings(reading, new Set([thing.id])).map((mention) =>
      rewriting(mention, name, halvesOf(mention, reading)?.[0]),
    ),
  ];
  applyEdits(project, edits);
}

/** With what lies in its close-up, and every line and effect that names any of them. */
export function removeThings(project: Project, things: readonly ThingData[]): void {
  const reading = project.readAll();
  const gone = new Set(things);
  for (const { closeUp } of gone)
    for (const inner of closeUp ? reading.game.things : [])
      if (inner.room === closeUp?.room) gone.add(inner);
  const ids = new Set([...gone].map(({ id }) => id));
  applyEdits(project, [
    ...[...gone].map((thing) => removing(ownLineOf(reading, thing))),
    ...forgetting(mentionsOfThings(reading, ids)),
  ]);
}
