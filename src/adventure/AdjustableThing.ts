import type { Action } from "../core/Action";
import { println } from "../core/processing";
import type { VisibleThing } from "../core/VisibleThing";
import type { ThingData } from "../room/game/game";
import { centreOf, type Point } from "../room/game/geometry";
import { AnimatedDraggableThing } from "./bases";
import type { World } from "./world";

/** A thing that a drag adjusts instead of moving, and that acts when let go at the right value. */
export abstract class AdjustableThing extends AnimatedDraggableThing {
  abstract value: number;
  /** For arrow keys. */
  abstract readonly range: {
    readonly least: number;
    readonly most: number;
    readonly step: number;
    readonly unit: string;
  };
  /** What a click with no drag says. */
  protected abstract readonly instruction: string;
  private hasActed: boolean = false;
  private wasDragged: boolean = false;

  constructor(
    data: ThingData,
    world: World,
    private readonly action: Action,
  ) {
    super(data, world);
  }

  /** Once it has acted it stays as it is, and a click makes it act again. */
  get isLocked(): boolean {
    return this.hasActed;
  }

  /** DraggableThing calls this with the mouse's movement, in each frame of a drag. */
  override move(dx: number, dy: number): void {
    if (this.isLettingGo || this.isLocked || (dx === 0 && dy === 0)) return;
    const to = this.fromCentre(this.world.lens.real);
    this.value = this.adjusted({ x: to.x - dx, y: to.y - dy }, to);
    this.wasDragged = true;
  }

  /** Its own place always answers, and so does any part that now reaches beyond it. */
  override isOver(xOrOther: number | VisibleThing, y: number = 0): boolean {
    if (typeof xOrOther !== "number") return super.isOver(xOrOther);
    const plain = this.unadjusted(this.fromCentre({ x: xOrOther, y }));
    const isOnPicture =
      Math.abs(plain.x) <= this.data.width / 2 && Math.abs(plain.y) <= this.data.height / 2;
    return isOnPicture || super.isOver(xOrOther, y);
  }

  /** A replayed drag reaches its value only up to rounding. */
  isAt(value: number): boolean {
    return Math.abs(value - this.value) < 1e-6;
  }

  /** Where a pointer that was pressed at `start` has to go to bring this thing to `value`. */
  pathTo(value: number, start: Point): Point[] {
    if (this.isAt(value)) return [];
    const centre = centreOf(this.data);
    return this.offsetsTo(value, this.fromCentre(start)).map(({ x, y }) => ({
      x: centre.x + x,
      y: centre.y + y,
    }));
  }

  protected override drop(): Action | null {
    const { wasDragged } = this;
    this.wasDragged = false;
    if (this.isLettingGo) return null;
    const goal = Number(this.data.setting);
    if (this.isNear(goal)) {
      this.value = goal;
      this.hasActed = true;
      return this.action;
    }
    if (!wasDragged) println(this.instruction);
    return null;
  }

  /** The value after the pointer has gone between two points, both measured from the centre. */
  protected abstract adjusted(from: Point, to: Point): number;
  /** Where a point would be if the thing had not been adjusted. */
  protected abstract unadjusted(point: Point): Point;
  /** As pathTo, measured from the centre. */
  protected abstract offsetsTo(value: number, start: Point): Point[];
  protected abstract isNear(goal: number): boolean;

  private fromCentre({ x, y }: Point): Point {
    const centre = centreOf(this.data);
    return { x: x - centre.x, y: y - centre.y };
  }
}
