import type { Hotspot } from "../hotspots";

/** Which things of a classic room are clicked and which are dragged, by name. */
export function usesIn(text: string): [string, Hotspot["use"]][] {
  return [...text.matchAll(/^\s*([cd])[^:\n]*:([^:\n]*)/gim)].map(([, letter, name = ""]) => [
    name.trim(),
    letter?.toUpperCase() === "C" ? "click" : "drag",
  ]);
}
