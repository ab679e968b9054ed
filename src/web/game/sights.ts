import type { Adventure } from "../../adventure/Adventure";
import type { Move } from "../../adventure/play/Move";
import type { Box, Point, Size } from "../../room/game/geometry";
import { roleOf } from "../../room/game/kinds";
import { FINGER_REACH } from "../hotspots";
import type { Sights } from "./Caption";

/** `move` is the one that the caption tells of. With none, as for a hint, it may be about any thing. */
export function sightsOf(adventure: Adventure, room: HTMLElement, move: Move | null): Sights {
  const { game, layout, scene } = adventure.session;
  const frame = room.getBoundingClientRect();
  const scale = frame.width / game.size.width;
  const inWindow = ({ x, y, width, height }: Box): Box => ({
    x: frame.x + x * scale,
    y: frame.y + y * scale,
    width: width * scale,
    height: height * scale,
  });
  const atHand = layout.atHand(scene);
  const usable = atHand.filter((thing) => roleOf(thing) !== "scenery");
  const named = new Set([
    move?.subject,
    ...(move?.events ?? []).map((event) => ("thing" in event ? event.thing : null)),
    ...(move?.orders ?? []).flatMap((order) =>
      order.do === "drop" ? order.held.flatMap(({ over }) => over.slice(0, 1)) : [],
    ),
  ]);
  const spoken = move === null ? usable : atHand.filter(({ id }) => named.has(id));
  return {
    scene: inWindow({ x: 0, y: 0, ...game.size }),
    things: usable.map((thing) => inWindow(adventure.boxOf(thing))),
    spoken: spoken.map((thing) => inWindow(adventure.boxOf(thing))),
  };
}

/** A point of the window in the room's own pixels, and how many of those a finger may miss by. */
export function touchAt({ x, y }: Point, room: HTMLElement, size: Size): Point & { reach: number } {
  const frame = room.getBoundingClientRect();
  const scale = size.width / frame.width;
  return { x: (x - frame.x) * scale, y: (y - frame.y) * scale, reach: FINGER_REACH * scale };
}

/** In CSS pixels. A press that strays no further is a tap. */
const TAP_SLACK = 10;

export function hasStrayed(from: Point, to: Point): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) > TAP_SLACK;
}
