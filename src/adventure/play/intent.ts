import type { ThingData } from "../../room/game/game";
import { centreOf, type Point } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { step } from "../../rules/step";
import { ADJUSTMENTS, isSameValue, valueOf } from "./adjustments";
import { between, carryAside, coversOf, landingsOf, pressPointOf, shifted } from "./aim";
import { CLICK_SLACK, type Drop, type Move } from "./Move";

/** What the keyboard, or a save of version 1, wants done with a thing. By itself it is a click. */
export interface Intent {
  readonly thing: number;
  /** Where to press, from the thing's top left corner. */
  readonly at?: Point | undefined;
  /** How far to drag. */
  readonly by?: Point | undefined;
  /** What to use it on. */
  readonly on?: number | undefined;
  /** The angle or size at which to let go. */
  readonly value?: number | undefined;
  /** Its panel is completed. */
  readonly finished?: boolean | undefined;
}

/** Makes the move that a pointer would make. Returns false if it fails, and is to be thrown away. */
export function carryOut(move: Move, { thing: id, at, by, on, value, finished }: Intent): boolean {
  const { layout, before } = move;
  const thing = move.thing(id);
  if (!layout.atHand(before).includes(thing)) return false;
  if (finished) return move.issue({ do: "solve", thing: id }) !== undefined;
  const grip = pressPointOf(move, thing, at && shifted(at, layout.boxOf(before, thing)));
  if (grip === null || (value !== undefined && ADJUSTMENTS[thing.kind] === undefined)) return false;

  if (coversOf(move, thing, grip).length > 0) {
    move.pressAt(grip);
    carryOff(move, grip);
  }
  // A save tells what did happen, which may have needed the other things in hand.
  const wasOfUse = by !== undefined || (on !== undefined && isOfUse(move, id, on));
  move.pressAt(grip);
  const isHeld = move.held.includes(id);
  // The press that picks a thing up may end the drag, or show its target.
  if (on !== undefined && !wasOfUse && !isOfUse(move, id, on)) return false;
  if (isHeld && value !== undefined)
    move.adjust(id, value, !isSameValue(value, valueOf(before, thing)));
  else if (isHeld && on !== undefined) return use(move, id, on, grip, by);
  else if (by !== undefined) move.letGo(dropsAt(move, grip, shifted(grip, by)));
  else if (isHeld && (roleOf(thing) === "drag" || before.carried.includes(id)))
    return move.issue({ do: "tap", thing: id }) !== undefined || move.lookedAt !== null;
  else carryOff(move, grip);
  return true;
}

function isOfUse({ book, scene }: Move, thing: number, on: number): boolean {
  return step(book, scene.state, { do: "drop", held: [{ thing, over: [on] }] }).events.length > 0;
}

/** Things that are carried off together still lie on one another when they are let go. */
function carryOff(move: Move, grip: Point): void {
  const { held } = move;
  const drops = dropsAt(move, grip, grip).map(({ thing, over }) => ({
    thing,
    over: over.filter((id) => held.includes(id)),
  }));
  carryAside(move, held, grip);
  if (drops.length > 1) move.issue({ do: "drop", held: drops });
}

/** Other things in hand go along, and drop on whatever they reach. */
function use(move: Move, id: number, on: number, grip: Point, by?: Point): boolean {
  const thing = move.thing(id);
  const over = [...twinsOf(move, move.thing(on)).filter((twin) => twin !== id), on];
  if (roleOf(thing) === "item") return move.letGo([{ thing: id, over, place: grip, isDrag: true }]);
  const drops = [
    ...(by ? [shifted(grip, by)] : []),
    ...landingsOf(move, thing, move.thing(on), grip),
  ]
    .map((end) => dropsAt(move, grip, end))
    .find((all) => all.some((drop) => drop.thing === id && drop.over.includes(on)));
  if (drops === undefined) return false;
  move.letGo(
    drops.map((drop) => ({ ...drop, over: drop.thing === id ? over : drop.over, isDrag: true })),
  );
  return true;
}

/** What would get a drop before this target, wherever the pointer was. */
function twinsOf({ layout, scene }: Move, target: ThingData): number[] {
  const box = layout.boxOf(scene, target);
  const isTwin = (other: ThingData): boolean => {
    const cover = layout.boxOf(scene, other);
    const { x, y } = between(centreOf(box), centreOf(cover));
    return x === 0 && y === 0 && cover.width >= box.width && cover.height >= box.height;
  };
  const twins = layout.atHand(scene).filter((other) => other.id > target.id && isTwin(other));
  return twins.map(({ id }) => id).sort((a, b) => b - a);
}

function dropsAt(move: Move, grip: Point, end: Point): Drop[] {
  const { layout, before, scene } = move;
  const held = move.held.map((id) => move.thing(id)).filter((each) => roleOf(each) !== "control");
  const inHand = new Map(
    held.map((thing) => {
      const by = between(grip, roleOf(thing) === "drag" ? layout.keptInRoom(end) : end);
      return [thing.id, shifted(layout.pictureOf(before, thing), by)];
    }),
  );
  const isDrag = Math.abs(end.x - grip.x) + Math.abs(end.y - grip.y) > CLICK_SLACK;
  return [...inHand].map(([thing, place]) => ({
    thing,
    over: layout.over(scene, thing, inHand, end),
    place,
    isDrag,
  }));
}
