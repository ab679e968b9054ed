import type { Action } from "./Action";
import type { PImage } from "./processing";
import { Thing } from "./Thing";

/** A thing with a picture and a position. */
export class VisibleThing extends Thing {
  private readonly image: PImage;
  private x: number;
  private y: number;

  /** Creates a thing that shows images/<name>.png with its top left corner at x, y. */
  constructor(name: string, x: number, y: number) {
    super(name);
    this.image = Thing.getProcessing().loadImage(`images/${name}.png`);
    this.x = x;
    this.y = y;
  }

  /** Draws the picture. */
  override update(): Action | null {
    Thing.getProcessing().image(this.image, this.x, this.y);
    return null;
  }

  /** Moves this thing right by dx and down by dy. */
  move(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  /** Tells whether a point is on the picture. Its edges count. */
  isOver(x: number, y: number): boolean;
  /** Tells whether another thing's picture overlaps this one. Touching counts. */
  isOver(other: VisibleThing): boolean;
  isOver(xOrOther: number | VisibleThing, y: number = 0): boolean {
    const right = this.x + this.image.width;
    const bottom = this.y + this.image.height;

    if (typeof xOrOther === "number") {
      const x = xOrOther;
      return this.x <= x && x <= right && this.y <= y && y <= bottom;
    }

    // Two rectangles overlap when each begins before the other ends, both across and down.
    const other = xOrOther;
    return (
      other.x <= right &&
      this.x <= other.x + other.image.width &&
      other.y <= bottom &&
      this.y <= other.y + other.image.height
    );
  }
}
