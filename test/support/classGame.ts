import { scratch, svg } from "./files";
import { picturesFor } from "./games";

export const [SAFE, BELL, DOOR] = [
  [110, 110],
  [210, 110],
  [310, 110],
];

/** A keypad whose code is 7 shows the door that wins. */
export function classGame(...lines) {
  const text = [
    "wall",
    "Hi.",
    "K: safe: 100: 100: 7: Open.: door",
    "C: bell: 200: 100: Ring.: lamp",
    "c: lamp: 200: 300: Lit.",
    "c: door: 300: 100: Out.: !win",
    ...lines,
  ].join("\n");
  return scratch({ "start.room": text, ...picturesFor(text), "images/sea.svg": svg(800, 600) });
}
