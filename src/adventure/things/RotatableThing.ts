import type { Point } from "../../room/game/geometry";
import { type Adjustment, TURNING } from "../play/adjustments";
import { AdjustableThing } from "./AdjustableThing";

const DEGREES = 180 / Math.PI;

/** A thing that turns about its centre. Its value is in degrees clockwise, from 0 up to 360. */
export class RotatableThing extends AdjustableThing {
  readonly adjustment: Adjustment = TURNING;

  protected adjusted(from: Point, to: Point): number {
    const turn = (Math.atan2(to.y, to.x) - Math.atan2(from.y, from.x)) * DEGREES;
    return (this.value + turn + 360) % 360;
  }
}
