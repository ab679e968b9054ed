import type { Point } from "../room/game/geometry";
import { ANGLE_TOLERANCE } from "../room/game/kinds";
import { AdjustableThing } from "./AdjustableThing";
import type { Look } from "./Lens";

const DEGREES = 180 / Math.PI;

/** A thing that turns about its centre. Its value is in degrees clockwise, from 0 up to 360. */
export class RotatableThing extends AdjustableThing {
  value: number = 0;
  readonly range: AdjustableThing["range"] = {
    least: 0,
    most: 360,
    step: 15,
    unit: "degrees clockwise",
  };
  protected readonly instruction: string = "It turns. Drag it round, and let go.";

  override look(): Look {
    return { ...super.look(), degrees: this.value };
  }

  protected adjusted(from: Point, to: Point): number {
    const turn = (Math.atan2(to.y, to.x) - Math.atan2(from.y, from.x)) * DEGREES;
    return (this.value + turn + 360) % 360;
  }

  protected unadjusted(point: Point): Point {
    return turned(point, -this.value);
  }

  protected offsetsTo(value: number, start: Point): Point[] {
    return [turned({ x: 100, y: 0 }, Math.atan2(start.y, start.x) * DEGREES + value - this.value)];
  }

  protected isNear(goal: number): boolean {
    return Math.abs(this.value - goal) <= ANGLE_TOLERANCE;
  }
}

function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(degrees / DEGREES), Math.cos(degrees / DEGREES)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
