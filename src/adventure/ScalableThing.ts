import { clamp, type Point } from "../room/game/geometry";
import { LARGEST_SIZE, SIZE_TOLERANCE, SMALLEST_SIZE } from "../room/game/kinds";
import { AdjustableThing } from "./AdjustableThing";
import type { Look } from "./Lens";

/** Added to both distances, so that a drag from the very centre is not wildly sensitive. */
const STEADYING = 8;

/** A thing that grows as the pointer leaves its centre. Its value is a percentage. */
export class ScalableThing extends AdjustableThing {
  value: number = 100;
  readonly range: AdjustableThing["range"] = {
    least: SMALLEST_SIZE,
    most: LARGEST_SIZE,
    step: 5,
    unit: "per cent",
  };
  protected readonly instruction: string = "It changes size. Drag its edge out or in, and let go.";

  override look(): Look {
    return { ...super.look(), scale: this.value / 100 };
  }

  protected adjusted(from: Point, to: Point): number {
    const growth = (Math.hypot(to.x, to.y) + STEADYING) / (Math.hypot(from.x, from.y) + STEADYING);
    return clamp(this.value * growth, SMALLEST_SIZE, LARGEST_SIZE);
  }

  protected unadjusted({ x, y }: Point): Point {
    return { x: (x * 100) / this.value, y: (y * 100) / this.value };
  }

  /** First so far out that it is at its largest, which works from any starting point. */
  protected offsetsTo(value: number): Point[] {
    const far = 1e6;
    return [far, ((far + STEADYING) * value) / LARGEST_SIZE - STEADYING].map((x) => ({ x, y: 0 }));
  }

  protected isNear(goal: number): boolean {
    return Math.abs(this.value - goal) <= SIZE_TOLERANCE;
  }
}
