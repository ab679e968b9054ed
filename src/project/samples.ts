// The words that the editor writes for an author to replace.
import type { ThingData } from "../room/game/game";
import { type KindName, kindOf, roleOf } from "../room/game/kinds";
import { inWords } from "../room/names";

export const SAMPLES = {
  title: "My Game",
  firstRoom: "Find a way out.",
  room: "You come into another room.",
  areaName: "area",
  area: "You take a closer look.",
  message: "Nothing happens.",
  door: "You go through the door.",
  wayBack: "You go back.",
  ending: "You are out!",
} as const;

export const lookingAt = (picture: string): string => `You look at the ${inWords(picture)}.`;

/** The code, answers or pieces with which a new thing of this kind starts. */
export function sampleSettings(kind: KindName | undefined): string[] {
  return (kind && kindOf(kind).setting?.examples[0]?.split(/ *[|=,] */)) ?? [];
}

const WHOLE_TEXTS: ReadonlySet<string> = new Set(Object.values(SAMPLES));
const AREA_NAME = new RegExp(`^${SAMPLES.areaName}(-\\d+)?$`);

/** Whether players would meet a thing under the name that the editor gave it. */
export function isUnnamedArea(thing: ThingData): boolean {
  const { name, label } = thing;
  return AREA_NAME.test(name) && label === inWords(name) && roleOf(thing) !== "scenery";
}

export function isSample(text: string): boolean {
  return WHOLE_TEXTS.has(text) || AREA_NAME.test(text);
}
