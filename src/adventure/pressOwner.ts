import { contains, type Point } from "../room/game/geometry";
import { isSoloist, roleOf } from "../room/game/kinds";
import type { PlacedThing } from "./placed";

/**
 * The one item or control that a press in the room is for, or null if it is for the assignment's own
 * kinds, which all respond. A draggable thing always responds, so that nothing can bury it.
 */
export function pressOwner(
  things: readonly PlacedThing[],
  point: Point,
): PlacedThing | "draggables" | null {
  const under = things.filter(
    (thing) => roleOf(thing.data) !== "scenery" && thing.isOver(point.x, point.y),
  );
  const inPlace = under.filter((thing) => contains(thing.bounds(), point));
  const candidates = inPlace.length > 0 ? inPlace : under;
  const soloists = candidates.filter(({ data }) => isSoloist(data));
  if (soloists.length === 0) return null;
  if (candidates.some(({ data }) => roleOf(data) === "drag")) return "draggables";
  return soloists.reduce((a, b) => (a.data.id > b.data.id ? a : b));
}
