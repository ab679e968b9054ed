// Turns the names in each thing's line into the things, rooms, pictures and sounds that they mean.
import type { ThingData } from "../game/game";
import { hasTarget, roleOf } from "../game/kinds";
import { bareName, inWords, keyOf } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import { linkResponse } from "./linkResponse";
import { linesOf, type Linking, type Site, siteOf, thingAt } from "./Site";
import type { Entry } from "./ThingIndex";

/** A line that says more about a thing, such as "hint: key: Look under the mat." */
interface Note {
  readonly site: Site;
  readonly name: string;
  readonly text: string;
}

const FASTEST = 60;

export function linkThings(linking: Linking): ThingData[] {
  const { index, assets } = linking;
  const labels = linkNotes(linking, "label");
  const hints = linkNotes(linking, "hint");
  const speeds = linkNotes(linking, "speed");
  const pictures = linkNotes(linking, "picture");

  return index.entries.map((entry) => {
    const { id, room, line, kind, hidden, x, y, setting = "" } = entry;
    const site = siteOf(linking, room, line);
    const name = bareName(entry.name);
    const [first = entry] = index.matches(entry.name, room);
    if (first.id !== id) site.report(say("secondThing", { name, line: first.line }));
    const [picture, speed] = [pictures.get(id), speeds.get(id)];
    const { label, ...look } = assets.look(picture?.text ?? entry.name, picture?.site ?? site);
    const { message, effects } = linkResponse(entry.response, site, entry);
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
      speed: speed === undefined ? null : readSpeed(speed, look.pictures.length),
      setting: hasTarget(kind) ? "" : setting,
      target: hasTarget(kind) ? linkTarget(entry, site) : null,
      effects,
      views: [],
      // A borrowed picture says less about a thing than its own name does.
      label: labels.get(id)?.text ?? (picture ? undefined : label) ?? inWords(name),
      hint: hints.get(id)?.text ?? null,
      isWinner: keyOf(name) === "winner",
    };
  });
}

function linkNotes(
  linking: Linking,
  word: "label" | "hint" | "speed" | "picture",
): Map<number, Note> {
  const notes = new Map<number, Note>();
  for (const { site, fields } of linesOf(linking, word)) {
    const [{ text: name }, { text }] = fields;
    const thing = thingAt(site, name);
    if (thing && notes.has(thing.id)) site.report(say("secondNote", { name, word }));
    else if (thing) notes.set(thing.id, { site, name, text });
  }
  return notes;
}

function linkTarget(entry: Entry, { index, report }: Site): number | null {
  if (entry.setting === undefined) return null;
  const found = index.resolve(entry.setting, entry.room);
  const target = isSaying(found)
    ? say("badTarget", { cause: found })
    : (whyNotUsedOn(entry, found) ?? found);
  if (!isSaying(target)) return target.id;
  report(target);
  return null;
}

export function whyNotUsedOn(used: Entry, target: Entry): Saying | null {
  if (target.id === used.id) return say("ownTarget", { name: used.name });
  if (used.kind !== "drag") return null;
  if (target.room !== used.room) return say("farTarget", { name: target.name });
  return roleOf(target) === "item" ? say("itemTarget", { name: target.name }) : null;
}

function readSpeed({ site, name, text }: Note, pictures: number): number | null {
  const speed = Number(text.replace(/ ?fps$/i, "").replace(/^(\d+),(\d\d?)$/, "$1.$2"));
  const isAllowed = speed > 0 && speed <= FASTEST;
  if (!isAllowed) site.report(say("badSpeed", { most: FASTEST, text }));
  else if (pictures < 2) site.report(say("idleSpeed", { name }));
  return isAllowed ? speed : null;
}
