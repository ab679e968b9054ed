// The words that the editor writes for an author to replace.
import { KIND_NAMES, kindOf } from "../room/game/kinds";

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

export const lookingAt = (name: string): string => `You look at the ${name}.`;

const WHOLE_TEXTS: ReadonlySet<string> = new Set([
  ...Object.values(SAMPLES),
  ...KIND_NAMES.flatMap((kind) => kindOf(kind).setting?.examples[0]?.split(/ *[|=,] */) ?? []),
]);
const WITH_A_NAME = new RegExp(
  `^(${SAMPLES.areaName}-\\d+|${lookingAt("[^.,]+").replace(/\.$/, "\\.")})$`,
);

export function isSample(text: string): boolean {
  return WHOLE_TEXTS.has(text) || WITH_A_NAME.test(text);
}
