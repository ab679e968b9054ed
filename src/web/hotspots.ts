import { type Box, contains, distanceTo, nearestPointIn, type Point } from "../room/game/geometry";

/** How far, in CSS pixels, a finger may miss: on a phone a key is 10 pixels tall. */
export const FINGER_REACH = 14;

/** A place in the room that answers a press. */
export interface Hotspot {
  readonly box: Box;
  readonly use: "click" | "drag";
}

/** The CSS cursor that tells what a press at `point` would do. */
export function cursorAt(hotspots: readonly Hotspot[], point: Point): string {
  const under = hotspots.filter((hotspot) => contains(hotspot.box, point));
  if (under.some((hotspot) => hotspot.use === "drag")) return "grab";
  return under.length > 0 ? "pointer" : "default";
}

/** Moves a press that misses everything onto the nearest hotspot within `reach`, if any. */
export function snapToHotspot(hotspots: readonly Hotspot[], point: Point, reach: number): Point {
  let best = { point, distance: reach };
  for (const { box } of hotspots) {
    const distance = distanceTo(box, point);
    if (distance < best.distance) best = { point: nearestPointIn(box, point), distance };
  }
  return best.point;
}
