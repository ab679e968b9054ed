import type { Board } from "../../../maze/board";
import type { Point } from "../../../maze/grid";

/** Cells from the word's middle to its end. */
const HALF_WIDTH = 2.5;
/** Cells from the word's middle to the hero's, within which they would touch. */
const CLEARANCE = { x: HALF_WIDTH + 1, y: 2 };

/** The cell that "READY!" is centred on: the bonus's, unless that is too near the hero or an edge. */
export function readyPlace({ bonus, start, cells }: Board): Point {
  const x = Math.min(Math.max(bonus.x, HALF_WIDTH - 0.5), cells.width - HALF_WIDTH - 0.5);
  if (Math.abs(x - start.x) >= CLEARANCE.x || Math.abs(bonus.y - start.y) >= CLEARANCE.y)
    return { x, y: bonus.y };
  return { x, y: start.y + (start.y < CLEARANCE.y ? CLEARANCE.y : -CLEARANCE.y) };
}
