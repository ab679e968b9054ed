// Where a careful player would press and let go.
import { IN_ROOM } from "../../room/game/effects";
import { at, type ThingData } from "../../room/game/game";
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
import type { Event } from "../../rules/Command";
import { step } from "../../rules/step";
import type { Move } from "./Move";

const MOST_NEIGHBOURS = 60;
const SEARCH_STEP = 23;

export const shifted = <T extends Point>(box: T, by: Point): T => ({
  ...box,
  x: box.x + by.x,
  y: box.y + by.y,
});
export const between = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** The draggable things that have to be carried off before an item or a control can be pressed. */
export function coversOf({ book, layout, scene }: Move, thing: ThingData, point: Point): number[] {
  if (!isSoloist(thing) || layout.isInTray(point)) return [];
  return layout
    .under(scene, point)
    .filter((other) => roleOf(other) === "drag" && book.placeOf(scene.state, other.id) === IN_ROOM)
    .map(({ id }) => id);
}

/**
 * `wanted` if a press there reaches the thing, or else the point where one sets off the least else.
 * Null if no press can reach it.
 */
export function pressPointOf(move: Move, thing: ThingData, wanted?: Point): Point | null {
  const { layout, scene } = move;
  const slot = layout.slotOf(scene, thing);
  if (slot !== null) return wanted && contains(slot, wanted) ? wanted : centreOf(slot);
  if (wanted && !layout.isInTray(wanted) && harmAt(move, thing, wanted) < Infinity) return wanted;
  const box = intersection(layout.boxOf(scene, thing), move.layout.pressable);
  if (box === null) return null;

  const others = neighboursOf(move, [thing], box).map((other) => layout.boxOf(scene, other));
  const tried = new Set<string>();
  let best: { point: Point | null; harm: number } = { point: null, harm: Infinity };
  for (const point of samplePoints(box, others)) {
    const key = others.map((other) => Number(contains(other, point))).join("");
    if (tried.has(key) || best.harm === 0) continue;
    tried.add(key);
    const harm = harmAt(move, thing, point);
    if (harm < best.harm) best = { point, harm };
  }
  return best.point;
}

/** Tries the press on the rules. Infinite if the thing does not get it. */
function harmAt(move: Move, thing: ThingData, point: Point): number {
  const covers = coversOf(move, thing, point);
  const all = move.layout.under(move.scene, point).map(({ id }) => id);
  const under = all.filter((id) => !covers.includes(id));
  const { events } = step(move.book, move.scene.state, { do: "press", under });
  const isOwn = (event: Event): boolean =>
    (event.is === "grab" && event.thing === thing.id) ||
    (event.is === "act" && event.rule.thing === thing.id);
  function harmOf(event: Event): number {
    if (event.is !== "act" || event.rule.trigger === "change") return event.is === "grab" ? 20 : 0;
    return event.rule.changes.length > 0 ? 1000 : 1;
  }
  if (!events.some(isOwn)) return Infinity;
  const others = events.filter((event) => !isOwn(event));
  return others.reduce((sum, event) => sum + harmOf(event), 20 * covers.length);
}

/** The other things of the room that overlap a box and could answer a press, now or later. */
function neighboursOf({ layout, scene }: Move, held: readonly ThingData[], box: Box): ThingData[] {
  return at(layout.rooms, at(held, 0).room)
    .filter((other) => overlaps(box, layout.boxOf(scene, other)))
    .filter((other) => roleOf(other) !== "scenery" && !held.includes(other))
    .slice(0, MOST_NEIGHBOURS);
}

/** Whether a thing at `box` could be picked up again without pressing anything that matters. */
function isFreeAt(move: Move, held: readonly ThingData[], box: Box): boolean {
  const visible = intersection(box, move.layout.pressable);
  const others = neighboursOf(move, held, box)
    .filter(
      (other) =>
        roleOf(other) === "drag" ||
        move.book.rulesOf(other.id).some(({ changes }) => changes.length > 0),
    )
    .map((other) => move.layout.boxOf(move.scene, other));
  return visible !== null && !isCovered(visible, others);
}

/** Carries things off together, to the nearest spot that is empty, or failing that, free. */
export function carryAside(move: Move, ids: readonly number[], grip?: Point): void {
  const held = ids.map((id) => move.thing(id)).filter((thing) => roleOf(thing) === "drag");
  if (held.length === 0) return;
  const boxOf = (thing: ThingData): Box => move.layout.boxOf(move.scene, thing);
  const shared = held.reduce(
    (part, thing) => intersection(part, boxOf(thing)) ?? part,
    move.layout.pressable,
  );
  const point = grip ?? { x: Math.round(centreOf(shared).x), y: Math.round(centreOf(shared).y) };
  const shifts: Point[] = [];
  for (let y = 0; y <= move.layout.pressable.height; y += SEARCH_STEP)
    for (let x = 0; x <= move.layout.pressable.width; x += SEARCH_STEP)
      shifts.push(between(point, { x, y }));
  shifts.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

  const isOnTarget = ({ id }: ThingData, box: Box): boolean =>
    move.book
      .rulesOf(id)
      .some(({ target }) => target !== null && overlaps(box, boxOf(move.thing(target))));
  const nearest = (suits: (box: Box) => boolean): Point | undefined =>
    shifts.find((by) =>
      held.every((thing) => {
        const box = shifted(boxOf(thing), by);
        return !contains(box, point) && !isOnTarget(thing, box) && suits(box);
      }),
    );
  const isInView = ({ x, y, width, height }: Box): boolean =>
    contains(move.layout.pressable, { x, y }) &&
    contains(move.layout.pressable, { x: x + width, y: y + height });
  const by =
    nearest((box) => isInView(box) && neighboursOf(move, held, box).length === 0) ??
    nearest((box) => isFreeAt(move, held, box));
  if (by === undefined) return;
  for (const thing of held) {
    const { x, y } = shifted(boxOf(thing), by);
    move.issue({ do: "put", thing: thing.id, x, y });
  }
}

/** Where the pointer can go to bring a draggable thing, held at `grip`, onto its target. */
export function landingsOf(move: Move, thing: ThingData, target: ThingData, grip: Point): Point[] {
  const { layout, scene } = move;
  const [box, goal] = [layout.boxOf(scene, thing), layout.boxOf(scene, target)];
  const { x, y } = between(centreOf(box), centreOf(goal));
  const centred = { x: Math.round(x), y: Math.round(y) };
  // It may be brought back, and then lies where it was dropped.
  const xs = [goal.x - box.x - box.width, goal.x + goal.width - box.x];
  const ys = [goal.y - box.y - box.height, goal.y + goal.height - box.y];
  const choices = [centred, ...xs.flatMap((x) => ys.map((y) => ({ x, y })))];
  const free = choices.filter((by) => isFreeAt(move, [thing], shifted(box, by)));
  return [...free, centred].map((by) => shifted(grip, by));
}
