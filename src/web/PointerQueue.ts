import type { Point } from "../room/game/geometry";

export interface PointerState extends Point {
  readonly pressed: boolean;
  /** This press is the second of a double-click. */
  readonly isSecondClick?: boolean;
}

/**
 * Keeps each press and release until a frame has seen it. The classes poll the mouse, and so would
 * miss a click that begins and ends between two frames.
 */
export class PointerQueue {
  private waiting: PointerState[] = [];
  private endsWithMove: boolean = false;
  latest: PointerState = { x: -1, y: -1, pressed: false };

  /** Moves in a row are merged, so that the queue never lags. */
  move(point: Point): void {
    if (this.endsWithMove) this.waiting.pop();
    this.add(point, this.latest.pressed);
    this.endsWithMove = true;
  }

  press(point: Point): void {
    if (this.latest.pressed) this.release(this.latest);
    // A finger arrives without a move; the classes expect a mouse, which has to travel there.
    this.move(point);
    this.add(point, true);
  }

  /** Says so of the press that has just come. */
  markSecondClick(): void {
    if (this.latest.pressed && this.waiting.pop())
      this.waiting.push({ ...this.latest, isSecondClick: true });
  }

  /** Takes back the press that has just come. */
  retract(): void {
    if (this.latest.pressed && this.waiting.pop()) this.add(this.latest, false);
  }

  release(point: Point): void {
    if (this.latest.pressed) this.add(point, false);
  }

  /** Returns the states that no frame has seen yet, oldest first, and forgets them. */
  take(): PointerState[] {
    this.endsWithMove = false;
    return this.waiting.splice(0);
  }

  private add({ x, y }: Point, pressed: boolean): void {
    this.latest = { x, y, pressed };
    this.waiting.push(this.latest);
    this.endsWithMove = false;
  }
}
