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
  const alwaysArrives = cells.all
    .filter((cell) => distances.has(cells.indexOf(cell)))
    .every((cell) => DIRECTIONS.every((heading) => arrives(board, asArcade, cell, heading)));
  if (alwaysArrives) return asArcade;
  return (cell) =>
    cheapest(
      cells.exitsOf(cell),
      (way) => distances.get(cells.indexOf(cells.beside(cell, way))) ?? Infinity,
    );
}

function arrives(
  { cells, pen, floor }: Board,
  homing: Homing,
  cell: Point,
  heading: Direction,
): boolean {
  // A longer way would have to be in some cell twice with the same heading.
  for (let steps = 0; steps <= floor.size * DIRECTIONS.length; steps++) {
    if (pen.porch.some((porch) => isSame(porch, cell))) return true;
    heading = homing(cell, heading);
    cell = cells.beside(cell, heading);
  }
  return false;
}
