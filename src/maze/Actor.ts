import type { Board } from "./board";
import { CELL, type Direction, middleOf, PARTS_A_PIXEL, type Point, STEP } from "./grid";

/** Someone in the maze. All move a pixel at a time, so that nobody can jump over anybody. */
export abstract class Actor {
  x: number;
  y: number;
  heading: Direction = "left";
  /** Parts of a pixel that are earned, but not yet walked. */
  protected credit: number = 0;

  constructor(
    protected readonly board: Board,
    place: Point,
  ) {
    ({ x: this.x, y: this.y } = middleOf(place));
  }

  get cell(): Point {
    return { x: Math.floor(this.x / CELL), y: Math.floor(this.y / CELL) };
  }

  /** Where to draw it, in cells: 0.5 is the middle of the first. */
  get place(): Point {
    const { x, y } = STEP[this.heading];
    const ahead = this.credit / PARTS_A_PIXEL;
    return { x: (this.x + x * ahead) / CELL, y: (this.y + y * ahead) / CELL };
  }

  /** Goes one tick's way. `afterStep` is called at each pixel, and returns false to stop there. */
  run(speed: number, afterStep: () => boolean): void {
    for (this.credit += speed; this.credit >= PARTS_A_PIXEL;) {
      this.credit -= PARTS_A_PIXEL;
      this.step();
      if (!afterStep()) this.credit %= PARTS_A_PIXEL;
    }
  }

  protected abstract step(): void;

  /** Pixels to go to the middle of this cell; below zero if that is behind. */
  protected toMiddle(direction: Direction): number {
    const { x, y } = STEP[direction];
    return x * (CELL / 2 - (this.x % CELL)) + y * (CELL / 2 - (this.y % CELL));
  }

  protected goOn(): void {
    const { x, y } = STEP[this.heading];
    const [width, height] = [this.board.cells.width * CELL, this.board.cells.height * CELL];
    this.x = (this.x + x + width) % width;
    this.y = (this.y + y + height) % height;
  }
}
