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

/** As in the assignment, edges count. */
export function contains(box: Box, { x, y }: Point): boolean {
  return box.x <= x && x <= box.x + box.width && box.y <= y && y <= box.y + box.height;
}

/** As in the assignment, touching counts. */
export function overlaps(a: Box, b: Box): boolean {
  return (
    a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** All that something of that size could cover while it still touches the box. */
export function grownBy(box: Box, { width, height }: Size): Box {
  return {
    x: box.x - width,
    y: box.y - height,
    width: box.width + 2 * width,
    height: box.height + 2 * height,
  };
}

export function intersection(a: Box, b: Box): Box | null {
  if (!overlaps(a, b)) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** A whole-numbered point from the middle of each part into which the others' edges cut a box. */
export function samplePoints(box: Box, others: readonly Box[]): Point[] {
  function middles(start: number, size: number, edges: number[]): number[] {
    const end = start + size + 1;
    const cuts = [
      ...new Set([start, end, ...edges.filter((edge) => edge > start && edge < end)]),
    ].sort((a, b) => a - b);
    return cuts.slice(1).map((cut, index) => Math.floor(((cuts[index] ?? cut) + cut - 1) / 2));
  }
  const xs = middles(
    box.x,
    box.width,
    others.flatMap(({ x, width }) => [x, x + width + 1]),
  );
  const ys = middles(
    box.y,
    box.height,
    others.flatMap(({ y, height }) => [y, y + height + 1]),
  );
  return ys.flatMap((y) => xs.map((x) => ({ x, y })));
}

export function isCovered(box: Box, others: readonly Box[]): boolean {
  return samplePoints(box, others).every((point) => others.some((other) => contains(other, point)));
}
