import { clamp, type Point } from "../../room/game/geometry";
import { type Adjustment, STRETCHING } from "../play/adjustments";
import { AdjustableThing } from "./AdjustableThing";

/** Added to both distances, so that a drag from the very centre is not wildly sensitive. */
const STEADYING = 8;

/** A thing that grows as the pointer leaves its centre. Its value is a percentage. */
export class ScalableThing extends AdjustableThing {
  readonly adjustment: Adjustment = STRETCHING;

  protected adjusted(from: Point, to: Point): number {
    const growth = (Math.hypot(to.x, to.y) + STEADYING) / (Math.hypot(from.x, from.y) + STEADYING);
    return clamp(this.value * growth, STRETCHING.least, STRETCHING.most);
  }
}
