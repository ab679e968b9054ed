/** A column and a row, from 0 at the top left; or the same in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const TICKS_A_SECOND = 60;
/** Pixels to a cell. */
export const CELL = 8;
/** Speeds count these parts of a pixel each tick. All the games' speeds are whole numbers of them. */
export const PARTS_A_PIXEL = 5040;

/** In the order that settles a tie. */
export const DIRECTIONS = ["up", "left", "down", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEP: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  left: "right",
  down: "up",
  right: "left",
};

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_A_SECOND);
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

/** The middle pixel of a cell. Column 13.5 gives the line between columns 13 and 14. */
export function middleOf({ x, y }: Point): Point {
  return { x: Math.round((x + 0.5) * CELL), y: Math.round((y + 0.5) * CELL) };
}

/** The item at an index, or the last one if the list is shorter. */
export function entryFor<T>(items: readonly T[], index: number): T {
  const item = items[Math.min(index, items.length - 1)];
  if (item === undefined) throw new RangeError("The list is empty.");
  return item;
}
