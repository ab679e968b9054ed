import type { Board } from "../../../maze/board";
import { entryFor, type Point } from "../../../maze/grid";

/** Clockwise round a cell: the corner that each side starts at, and the way that it runs. */
const SIDES = [
  { from: { x: 0, y: 0 }, along: { x: 1, y: 0 } },
  { from: { x: 1, y: 0 }, along: { x: 0, y: 1 } },
  { from: { x: 1, y: 1 }, along: { x: -1, y: 0 } },
  { from: { x: 0, y: 1 }, along: { x: 0, y: -1 } },
];

/** The corners of each wall's outline, in cells, drawn in by `inset` so that corridors look wide. */
export function wallOutlines({ cells, floor }: Board, inset: number): Point[][] {
  const isWall = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x < cells.width && y < cells.height && !floor.has(cells.indexOf({ x, y }));
  const along = (side: number): Point => entryFor(SIDES, (side + 4) % 4).along;
  const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
  const traced = new Set<number>();

  /** Walks with the wall on the right hand, until it is back at the start. */
  function trace(cell: Point, side: number): Point[] {
    const corners: Point[] = [];
    while (!traced.has(cells.indexOf(cell) * 4 + side)) {
      traced.add(cells.indexOf(cell) * 4 + side);
      const end = plus(plus(cell, entryFor(SIDES, side).from), along(side));
      const ahead = plus(cell, along(side));
      const aheadLeft = plus(ahead, along(side - 1));
      const turn = !isWall(ahead) ? 1 : isWall(aheadLeft) ? -1 : 0;
      const inward = plus(along(side + 1), along(side + turn + 1));
      if (turn !== 0) corners.push({ x: end.x + inward.x * inset, y: end.y + inward.y * inset });
      cell = turn === 1 ? cell : turn === 0 ? ahead : aheadLeft;
      side = (side + turn + 4) % 4;
    }
    return corners;
  }

  return cells.all
    .filter(isWall)
    .flatMap((cell) =>
      [0, 1, 2, 3].map((side) => (isWall(plus(cell, along(side - 1))) ? [] : trace(cell, side))),
    )
    .filter((corners) => corners.length > 0);
}
