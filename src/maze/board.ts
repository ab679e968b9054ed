import { type Cells, CODES } from "./Cells";
import type { Point } from "./grid";

export interface Pen {
  /** The cells just above the door. */
  readonly porch: readonly Point[];
  /** Above the middle of the door, which may be between two columns. */
  readonly gate: Point;
  /** The row that the monsters wait in, and its first and last column. */
  readonly seats: { readonly y: number; readonly left: number; readonly right: number };
}

/** A board that has been read and found sound. */
export interface Board {
  readonly cells: Cells;
  /** By index, all that is not wall: the corridors, the door and the pen. */
  readonly floor: ReadonlySet<number>;
  readonly start: Point;
  readonly bonus: Point;
  /** Where a monster that scatters or chases may not turn up. */
  readonly noUp: readonly Point[];
  readonly pen: Pen;
}

const TUNNEL_LENGTH = 5;

/** Whether a cell is among the five at either end of a row or column that wraps. */
export function isInTunnel({ cells }: Board, { x, y }: Point): boolean {
  const isNearEnd = (place: number, size: number): boolean =>
    place < TUNNEL_LENGTH || place >= size - TUNNEL_LENGTH;
  return (
    (cells.codeAt({ x: 0, y }) === CODES.tunnel && isNearEnd(x, cells.width)) ||
    (cells.codeAt({ x, y: 0 }) === CODES.tunnel && isNearEnd(y, cells.height))
  );
}
