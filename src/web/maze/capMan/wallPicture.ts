import type { Board } from "../../../maze/board";
import { CELL, entryFor, type Point } from "../../../maze/grid";
import { Picture } from "../../Picture";
import { wallOutlines } from "./wallOutlines";

export interface WallColours {
  readonly fill: string;
  readonly rim: string;
}

const INSET = 0.3;
const RADIUS = 0.6;

/** All the walls and the pen's door, in the maze's own pixels. */
export function wallPicture(board: Board, { fill, rim }: WallColours): Picture {
  const { cells, pen } = board;
  return new Picture("walls", cells.width * CELL, cells.height * CELL, Infinity, (context) => {
    context.scale(CELL, CELL);
    context.fillStyle = "#ffd9a0";
    context.fillRect(
      entryFor(pen.porch, 0).x - INSET,
      pen.gate.y + 1.4,
      pen.porch.length + 2 * INSET,
      0.2,
    );

    context.beginPath();
    for (const corners of wallOutlines(board, INSET)) {
      const corner = (index: number): Point =>
        entryFor(corners, (index + corners.length) % corners.length);
      const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
      context.moveTo((corner(-1).x + corner(0).x) / 2, (corner(-1).y + corner(0).y) / 2);
      corners.forEach((here, index) => {
        const next = corner(index + 1);
        const radius = Math.min(RADIUS, gap(here, next) / 2, gap(here, corner(index - 1)) / 2);
        context.arcTo(here.x, here.y, next.x, next.y, radius);
      });
      context.closePath();
    }
    context.fillStyle = fill;
    context.fill();
    context.strokeStyle = rim;
    context.lineWidth = 0.13;
    context.stroke();
  });
}
