// Where a careful player would press and let go.
import { hasConsequences, PRESSABLE } from "../../room/game/game";
import {
  type Box,
  centreOf,
  contains,
  intersection,
  isCovered,
  overlaps,
  type Point,
  samplePoints,
} from "../../room/game/geometry";
import { isSoloist, roleOf } from "../../room/game/kinds";
import type { Adventure } from "../Adventure";
import type { PlacedThing } from "../placed";

const MOST_NEIGHBOURS = 60;
const SEARCH_STEP = 23;

/** The other things of the room that overlap a box and could answer a press, now or later. */
function neighboursOf(adventure: Adventure, thing: PlacedThing, box: Box): PlacedThing[] {
  return adventure.things
    .filter(
      (other) =>
        other !== thing && other.data.room === adventure.room && overlaps(box, other.bounds()),
    )
    .filter((other) => roleOf(other.data) !== "scenery" && !adventure.inventory.has(other))
    .slice(0, MOST_NEIGHBOURS);
}

/** The point of a thing where a press sets off the least else. Null if no press can reach it. */
export function pressPointOf(adventure: Adventure, thing: PlacedThing): Point | null {
  if (adventure.inventory.has(thing)) return centreOf(thing.bounds());
  const box = intersection(thing.bounds(), PRESSABLE);
  if (box === null) return null;

  function harmOf(other: PlacedThing): number {
    const { data } = other;
    if (!other.isActive()) return isSoloist(thing.data) ? 0 : 3;
    if (roleOf(data) === "drag") return 20;
    if (isSoloist(thing.data)) return isSoloist(data) && data.id > thing.data.id ? Infinity : 0;
    if (isSoloist(data)) return roleOf(thing.data) === "click" ? Infinity : 0;
    return hasConsequences(data.effects) ? 1000 : 1;
  }
  const others = neighboursOf(adventure, thing, box);
  let best: { point: Point | null; harm: number } = { point: null, harm: Infinity };
  for (const point of samplePoints(
    box,
    others.map((other) => other.bounds()),
  )) {
    const harm = others.reduce(
      (sum, other) => sum + (contains(other.bounds(), point) ? harmOf(other) : 0),
      0,
    );
    if (harm < best.harm) best = { point, harm };
  }
  return best.point;
}

/** Whether a thing at `box` could be picked up again without pressing anything that matters. */
function isFreeAt(adventure: Adventure, thing: PlacedThing, box: Box): boolean {
  const visible = intersection(box, PRESSABLE);
  const others = neighboursOf(adventure, thing, box).filter(
    ({ data }) => roleOf(data) === "drag" || hasConsequences(data.effects),
  );
  return (
    visible !== null &&
    !isCovered(
      visible,
      others.map((other) => other.bounds()),
    )
  );
}

const shifted = (box: Box, by: Point): Box => ({ ...box, x: box.x + by.x, y: box.y + by.y });

/** How far to carry the things in hand, so that they are off `point`, off their targets, and free. */
export function shiftAside(
  adventure: Adventure,
  held: readonly PlacedThing[],
  point: Point,
): Point {
  const spots: Point[] = [];
  for (let y = 0; y <= PRESSABLE.height; y += SEARCH_STEP) {
    for (let x = 0; x <= PRESSABLE.width; x += SEARCH_STEP)
      spots.push({ x: x - point.x, y: y - point.y });
  }
  const isClear = (by: Point): boolean =>
    held.every((thing) => {
      const box = shifted(thing.bounds(), by);
      const target = thing.data.target === null ? null : adventure.thing(thing.data.target);
      return (
        !contains(box, point) &&
        !(target !== null && overlaps(box, target.bounds())) &&
        isFreeAt(adventure, thing, box)
      );
    });
  return (
    spots.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y)).find(isClear) ?? {
      x: 0,
      y: 0,
    }
  );
}

/** How far to carry a thing, held at `point`, onto its target. `wanted` is used if it gets there. */
export function shiftOnto(
  adventure: Adventure,
  thing: PlacedThing,
  target: PlacedThing,
  point: Point,
  wanted?: Point,
): Point {
  const [box, goal] = [thing.bounds(), target.bounds()];
  const [from, to] = [centreOf(box), centreOf(goal)];
  const centred = { x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) };
  if (roleOf(thing.data) === "item") return centred;

  // A draggable thing is kept out of the inventory, however low the pointer goes.
  const lowest = adventure.inventory.height > 0 ? PRESSABLE.height - point.y : Infinity;
  const kept = ({ x, y }: Point): Point => ({ x, y: Math.min(y, lowest) });
  const lands = (by: Point): boolean => overlaps(shifted(box, by), goal);
  const isCarriedAlong = roleOf(target.data) === "drag" && contains(goal, point);
  if (wanted !== undefined && (isCarriedAlong || lands(kept(wanted)))) return wanted;

  // It may be brought back, and then lies where it was dropped.
  const xs = [goal.x - box.x - box.width, goal.x + goal.width - box.x];
  const ys = [goal.y - box.y - box.height, goal.y + goal.height - box.y];
  const choices = [centred, ...xs.flatMap((x) => ys.map((y) => ({ x, y })))]
    .map(kept)
    .filter(lands);
  return (
    choices.find((by) => isFreeAt(adventure, thing, shifted(box, by))) ?? choices[0] ?? centred
  );
}
