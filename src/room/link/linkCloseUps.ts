// The look:, note: and inside: lines. A close-up that holds things becomes a room of the game.
import { at, type CloseUp, type RoomData, type RuleLine, type ThingData } from "../game/game";
import type { Size } from "../game/geometry";
import { roleOf } from "../game/kinds";
import { say, type Saying } from "../problems/problem";
import { noteByThing, notesOf } from "./notes";
import { type Linking, type Site, siteOf, thingAt } from "./Site";

/** Of the room's width and height, so that some of the room shows round it. */
const LARGEST_SHARE = 0.9;
const DEEPEST = 5;

export interface Scenes {
  readonly rooms: readonly RoomData[];
  readonly things: readonly ThingData[];
}

export function closeUpFrame({ width, height }: Size): Size {
  return { width: width * LARGEST_SHARE, height: height * LARGEST_SHARE };
}

export function linkCloseUps(linking: Linking, scenes: Scenes, size: Size): Scenes {
  const closeUps = readCloseUps(linking, size);
  const owners = readOwners(linking, scenes.things, closeUps);
  const [rooms, things] = [[...scenes.rooms], [...scenes.things]];
  for (const [id, closeUp] of closeUps) things[id] = { ...at(things, id), closeUp };

  /** Makes a room of a thing's close-up, after those that the thing itself lies in. */
  function roomOf(id: number): number {
    const { closeUp, effects, name } = at(things, id);
    if (closeUp === null) throw new RangeError(`${name} has no close-up.`);
    if (closeUp.room !== null) return closeUp.room;
    const outer = at(rooms, place(id));
    const room = rooms.length;
    rooms.push({
      ...outer,
      name: `${outer.name}/${name}`,
      background: closeUp.picture ?? "",
      introduction: [closeUp.words, ...closeUp.paragraphs].filter(Boolean).join(" "),
      closeUp: { of: id, box: closeUp.box, veil: linking.assets.veil(size) },
    });
    things[id] = {
      ...at(things, id),
      closeUp: { ...closeUp, room },
      effects: [...effects, { verb: "go", operands: [room] }],
    };
    return room;
  }
  function place(id: number): number {
    const owner = owners.get(id);
    const room = owner === undefined ? at(things, id).room : roomOf(owner);
    things[id] = { ...at(things, id), room };
    return room;
  }
  for (const id of owners.keys()) place(id);
  return { rooms, things };
}

/** A draggable thing cannot leave its close-up, nor enter one. */
export function reportFarDrops(
  linking: Linking,
  things: readonly ThingData[],
  rules: readonly RuleLine[],
): void {
  const { entries } = linking.index;
  const ownLines = things.map(({ id, line, target }) => {
    return { room: at(entries, id).room, line, thing: id, target };
  });
  for (const { room, line, thing, target } of [...ownLines, ...rules]) {
    if (thing === null || target === null) continue;
    const [used, goal] = [at(things, thing), at(things, target)];
    const isSameFile = at(entries, thing).room === at(entries, target).room;
    if (roleOf(used) === "drag" && isSameFile && used.room !== goal.room)
      siteOf(linking, room, line).report(
        say("acrossCloseUp", { used: used.name, name: goal.name }),
      );
  }
}

function readCloseUps(linking: Linking, size: Size): Map<number, CloseUp> {
  const closeUps = new Map<number, CloseUp & { paragraphs: string[] }>();
  const box = { x: 0, y: 0, width: 0, height: 0 };
  const bare = { picture: null, words: "", box, room: null };
  const looks = [...noteByThing(linking, "look").values()];
  const notes = notesOf(linking, "note");
  for (const { site, thing } of [...looks, ...notes])
    if (roleOf(thing) === "scenery") site.report(say("clickedScenery", { name: thing.name }));

  for (const { site, thing, fields } of looks) {
    const [{ text }] = fields[1].cutComment();
    const { name, width, height, label } = site.assets.within(text, site, closeUpFrame(size));
    const [x, y] = [Math.round((size.width - width) / 2), Math.round((size.height - height) / 2)];
    closeUps.set(thing.id, {
      ...bare,
      picture: name,
      words: fields[2].text || (label ?? ""),
      box: { x, y, width, height },
      paragraphs: [],
    });
  }
  for (const { thing, fields } of notes) {
    const closeUp = closeUps.get(thing.id) ?? { ...bare, paragraphs: [] };
    closeUp.paragraphs.push(fields[1].text);
    closeUps.set(thing.id, closeUp);
  }
  return closeUps;
}

/** For each thing that lies in a close-up, the thing whose close-up that is. */
function readOwners(
  linking: Linking,
  things: readonly ThingData[],
  closeUps: ReadonlyMap<number, CloseUp>,
): Map<number, number> {
  const owners = new Map<number, number>();
  const sites = new Map<number, Site>();
  for (const { site, thing, fields } of noteByThing(linking, "inside").values()) {
    const owner = thingAt(site, fields[1].cutComment()[0].text);
    if (owner === undefined) continue;
    const fault = whyNotInside(at(things, thing.id), at(things, owner.id), closeUps.get(owner.id));
    if (fault) site.report(fault);
    else owners.set(thing.id, owner.id);
    sites.set(thing.id, site);
  }
  for (const id of owners.keys()) {
    let outer = owners.get(id);
    for (let depth = 0; outer !== undefined && depth < DEEPEST; depth++) outer = owners.get(outer);
    if (outer === undefined) continue;
    sites.get(id)?.report(say("tooDeep", { name: at(things, id).name, most: DEEPEST }));
    owners.delete(id);
  }
  return owners;
}

function whyNotInside(thing: ThingData, owner: ThingData, closeUp?: CloseUp): Saying | null {
  const { name } = owner;
  if (!closeUp?.picture) return say("noCloseUp", { name, line: `look: ${name}: picture` });
  if (thing.room !== owner.room) return say("farCloseUp", { name, inner: thing.name });
  if (roleOf(owner) === "item" || roleOf(owner) === "drag")
    return say("movingCloseUp", { name, line: `on: ${name}: always: It opens.: ${thing.name}` });
  return owner.effects.some(({ verb }) => verb === "go") ? say("doorCloseUp", { name }) : null;
}
