// How a monster picks its way out of a cell.
import type { Board } from "./board";
import type { Cells } from "./Cells";
import {
  type Direction,
  entryFor,
  isSame,
  OPPOSITE,
  type Point,
  squaredDistance,
  STEP,
} from "./grid";
import type { Random } from "./random";

const CLOCKWISE: readonly Direction[] = ["right", "down", "left", "up"];

/** The way back is one of them only at a dead end. */
export function waysOn(cells: Cells, cell: Point, heading: Direction): Direction[] {
  const exits = cells.exitsOf(cell);
  const onward = exits.filter((exit) => exit !== OPPOSITE[heading]);
  return onward.length > 0 ? onward : exits;
}

export function withoutBannedTurn({ noUp }: Board, cell: Point, ways: Direction[]): Direction[] {
  const isBanned = ways.length > 1 && noUp.some((banned) => isSame(banned, cell));
  return isBanned ? ways.filter((way) => way !== "up") : ways;
}

/** The first of the ways that cost least. */
export function cheapest(ways: readonly Direction[], cost: (way: Direction) => number): Direction {
  return ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

/** As the crow flies, which takes no account of walls or tunnels. */
export function towards(target: Point, { x, y }: Point, ways: readonly Direction[]): Direction {
  return cheapest(ways, (way) =>
    squaredDistance({ x: x + STEP[way].x, y: y + STEP[way].y }, target),
  );
}

/** A random direction, or the next one clockwise that is among the ways. */
export function inPanic(random: Random, ways: readonly Direction[]): Direction {
  const drawn = random(CLOCKWISE.length);
  return cheapest(
    ways,
    (way) => (CLOCKWISE.indexOf(way) - drawn + CLOCKWISE.length) % CLOCKWISE.length,
  );
}

export function atRandom(random: Random, ways: readonly Direction[]): Direction {
  return entryFor(ways, random(ways.length));
}
