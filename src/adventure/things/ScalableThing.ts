import { clamp, type Point } from "../../room/game/geometry";
import { type Adjustment, STRETCHING } from "../play/adjustments";
import { AdjustableThing } from "./AdjustableThing";

/** Added to both distances, so that a drag from the very centre is not wildly sensitive. */
const STEADYING = 8;

/** A thing that grows as the pointer leaves its centre. Its value is a percentage. */
export class ScalableThing extends AdjustableThing {
  readonly adjustment: Adjustment = STRETCHING;

  private steadying: number | null = null;

  protected adjusted(from: Point, to: Point): number {
    const [before, after] = [Math.hypot(from.x, from.y), Math.hypot(to.x, to.y)];
    // A finger cannot find the edge of a small thing, so wherever it lands counts as the edge.
    const edge = this.world.audience?.usesFinger
      ? Math.min(this.data.width, this.data.height) / 2
      : 0;
    this.steadying ??= STEADYING + Math.max(edge - before, 0);
    const growth = (after + this.steadying) / (before + this.steadying);
    return clamp(this.value * growth, STRETCHING.least, STRETCHING.most);
  }
}
