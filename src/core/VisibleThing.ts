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
    // A point is a rectangle of no size, so one test serves both overloads.
    const other =
      typeof xOrOther === "number"
        ? { x: xOrOther, y, size: { width: 0, height: 0 } }
        : { x: xOrOther.x, y: xOrOther.y, size: xOrOther.image };
    return (
      other.x <= this.x + this.image.width &&
      this.x <= other.x + other.size.width &&
      other.y <= this.y + this.image.height &&
      this.y <= other.y + other.size.height
    );
  }
}
