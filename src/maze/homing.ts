// How the eyes of a caught monster find the pen.
import type { Board } from "./board";
import { type Direction, DIRECTIONS, isSame, type Point } from "./grid";
import { cheapest, towards, waysOn } from "./steering";

export type Homing = (cell: Point, heading: Direction) => Direction;

const known = new WeakMap<Board, Homing>();

/** The arcade's rule where that always arrives. On most boards it can circle, so a shortest path. */
export function homingFor(board: Board): Homing {
  const homing = known.get(board) ?? createHoming(board);
  known.set(board, homing);
  return homing;
}

function createHoming(board: Board): Homing {
  const { cells, pen } = board;
  const target = { x: Math.floor(pen.gate.x), y: pen.gate.y };
  const distances = cells.distancesFrom(pen.porch);
  const asArcade: Homing = (cell, heading) => towards(target, cell, waysOn(cells, cell, heading));
  const arriving = new Set<string>();
  const alwaysArrives = cells.all
    .filter((cell) => distances.has(cells.indexOf(cell)))
    .every((cell) =>
      DIRECTIONS.every((heading) => arrives(board, asArcade, cell, heading, arriving)),
    );
  if (alwaysArrives) return asArcade;
  return (cell) =>
    cheapest(
      cells.exitsOf(cell),
      (way) => distances.get(cells.indexOf(cells.beside(cell, way))) ?? Infinity,
    );
}

/** `arriving` gathers the cells and headings that are known to lead home. */
function arrives(
  { cells, pen }: Board,
  homing: Homing,
  cell: Point,
  heading: Direction,
  arriving: Set<string>,
): boolean {
  const walked = new Set<string>();
  while (!pen.porch.some((porch) => isSame(porch, cell))) {
    const key = `${cells.indexOf(cell)} ${heading}`;
    if (arriving.has(key)) break;
    if (walked.has(key)) return false;
    walked.add(key);
    heading = homing(cell, heading);
    cell = cells.beside(cell, heading);
  }
  for (const key of walked) arriving.add(key);
  return true;
}
