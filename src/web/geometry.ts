export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** The point of a box, edges included, that is nearest to `point`. */
export function nearestPointIn(box: Box, point: Point): Point {
  return {
    x: clamp(point.x, box.x, box.x + box.width),
    y: clamp(point.y, box.y, box.y + box.height),
  };
}

export function distanceTo(box: Box, point: Point): number {
  const nearest = nearestPointIn(box, point);
  return Math.hypot(nearest.x - point.x, nearest.y - point.y);
}
