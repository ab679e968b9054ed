import { type Direction, DIRECTIONS, type Point, STEP } from "./grid";

/** Cap-Man's cell codes. */
export const CODES = { wall: 0, dot: 1, power: 2, empty: 3, tunnel: 4, door: 5, solid: 6 } as const;

/** A rectangle of cell codes, whose edges wrap round. */
export class Cells {
  readonly width: number;
  readonly height: number;
  readonly all: readonly Point[];

  constructor(private readonly rows: readonly (readonly number[])[]) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.all = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
  }

  codeAt({ x, y }: Point): number {
    return this.rows[y]?.[x] ?? CODES.wall;
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** Neither a wall nor the pen's door. */
  isOpen(cell: Point): boolean {
    const code = this.codeAt(cell);
    return code >= CODES.dot && code <= CODES.tunnel;
  }

  beside({ x, y }: Point, direction: Direction): Point {
    const { width, height } = this;
    const step = STEP[direction];
    return { x: (x + step.x + width) % width, y: (y + step.y + height) % height };
  }

  exitsOf(cell: Point): Direction[] {
    return DIRECTIONS.filter((direction) => this.isOpen(this.beside(cell, direction)));
  }

  /** By index, the steps to each cell that can be walked to from one of `starts`, in `most` steps. */
  distancesFrom(starts: readonly Point[], most: number = Infinity): Map<number, number> {
    const distances = new Map(starts.map((cell) => [this.indexOf(cell), 0]));
    const queue = starts.map((cell) => ({ cell, distance: 0 }));
    for (const { cell, distance } of queue) {
      if (distance === most) break;
      for (const exit of this.exitsOf(cell)) {
        const next = this.beside(cell, exit);
        if (distances.has(this.indexOf(next))) continue;
        distances.set(this.indexOf(next), distance + 1);
        queue.push({ cell: next, distance: distance + 1 });
      }
    }
    return distances;
  }
}
