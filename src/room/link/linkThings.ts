// Turns the names in each thing's line into the things, rooms, pictures and sounds that they mean.
import type { ThingData } from "../game/game";
import { hasTarget, roleOf } from "../game/kinds";
import { bareName, inWords, keyOf, NONE, plainKey } from "../names";
import { isSaying, say, type Saying } from "../problems/problem";
import { linkLooks } from "./linkLooks";
import { linkResponse } from "./linkResponse";
import { type Note, noteByThing } from "./notes";
import { type Linking, type Site, siteOf } from "./Site";
import type { Entry } from "./ThingIndex";

const FASTEST = 60;

export function linkThings(linking: Linking): ThingData[] {
  const { index } = linking;
  const labels = noteByThing(linking, "label");
  const hints = noteByThing(linking, "hint");
  const speeds = noteByThing(linking, "speed");
  const lookOf = linkLooks(linking);

  return index.entries.map((entry) => {
    const { id, room, line, kind, hidden, x, y, setting = "" } = entry;
    const site = siteOf(linking, room, line);
    const name = bareName(entry.name);
    const [first = entry] = index.matches(entry.name, room);
    if (first.id !== id) site.report(say("secondThing", { name, line: first.line }));
    const speed = speeds.get(id);
    const { label, pictures, width, height, drawn } = lookOf(entry, site);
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
      pictures,
      width,
      height,
      drawn,
      speed: speed === undefined ? null : readSpeed(speed, pictures.length),
      setting: hasTarget(kind) ? "" : setting,
      target: hasTarget(kind) ? linkTarget(entry, site) : null,
      effects,
      views: [],
      puzzle: null,
      question: null,
      wrong: null,
      closeUp: null,
      label: labels.get(id)?.fields[1].text ?? label ?? inWords(name),
      hint: hints.get(id)?.fields[1].text ?? null,
      isWinner: keyOf(name) === "winner",
    };
  });
}

function linkTarget(entry: Entry, { index, report }: Site): number | null {
  if (entry.setting === undefined) return null;
  const found = index.resolve(entry.setting, entry.room);
  if (isSaying(found) && plainKey(entry.setting) === NONE) return null;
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

function readSpeed({ site, fields }: Note<"speed">, pictures: number): number | null {
  const [{ text: name }, { text }] = fields;
  const speed = Number(text.replace(/ ?fps$/i, "").replace(/^(\d+),(\d\d?)$/, "$1.$2"));
  const isAllowed = speed > 0 && speed <= FASTEST;
  if (!isAllowed) site.report(say("badSpeed", { most: FASTEST, text }));
  else if (pictures < 2) site.report(say("idleSpeed", { name }));
  return isAllowed ? speed : null;
}
