// Where a drag or an arrow key leaves a box.
import { type Box, clamp, type Point, type Size } from "../../../room/game/geometry";

export const SMALLEST_SIDE = 8;

/** A thing may hang over the edge, but its middle stays in the room. */
export function moved({ x, y, width, height }: Box, by: Point, room: Size): Box {
  const [left, top] = [-Math.floor(width / 2), -Math.floor(height / 2)];
  return {
    x: clamp(x + by.x, left, left + room.width - 1),
    y: clamp(y + by.y, top, top + room.height - 1),
    width,
    height,
  };
}

/** `corner` is the one that moves: 1 for right or bottom, -1 for left or top. The opposite one stays. */
export function resized(box: Box, corner: Point, by: Point, keepsShape: boolean): Box {
  let [width, height] = [box.width + corner.x * by.x, box.height + corner.y * by.y];
  if (keepsShape) {
    const least = SMALLEST_SIDE / Math.max(box.width, box.height);
    const scale = Math.max((width + height) / (box.width + box.height), least);
    [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
  } else [width, height] = [Math.max(width, SMALLEST_SIDE), Math.max(height, SMALLEST_SIDE)];
  return {
    x: corner.x < 0 ? box.x + box.width - width : box.x,
    y: corner.y < 0 ? box.y + box.height - height : box.y,
    width,
    height,
  };
}

/** The part of the room between two points. */
export function spanned(one: Point, other: Point, room: Size): Box {
  const xs = [one.x, other.x].map((x) => clamp(x, 0, room.width));
  const ys = [one.y, other.y].map((y) => clamp(y, 0, room.height));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A box of that size round a point, and inside the room as far as it fits. */
export function around(centre: Point, { width, height }: Size, room: Size): Box {
  const within = (middle: number, side: number, most: number): number =>
    Math.max(0, Math.round(Math.min(middle - side / 2, most - side)));
  return {
    x: within(centre.x, width, room.width),
    y: within(centre.y, height, room.height),
    width,
    height,
  };
}
