import type { VisibleThing } from "../../core/VisibleThing";
import { centreOf, type Point } from "../../room/game/geometry";
import { type Adjustment, touchesPicture, valueOf } from "../play/adjustments";
import { between } from "../play/aim";
import { HeldThing } from "./HeldThing";

/** A thing that a drag adjusts instead of moving. */
export abstract class AdjustableThing extends HeldThing {
  /** The angle or size on show. */
  value: number = valueOf(this.world.move.scene, this.data);
  /** Once it is solved it stays as it is, and a click makes it act again. */
  readonly isLocked: boolean = this.world.move.scene.solved.includes(this.data.id);
  abstract readonly adjustment: Adjustment;

  /** Its own place always answers, and so does any part that now reaches beyond it. */
  override isOver(xOrOther: number | VisibleThing, y: number = 0): boolean {
    if (typeof xOrOther !== "number") return super.isOver(xOrOther);
    const point = { x: xOrOther, y, width: 0, height: 0 };
    return super.isOver(xOrOther, y) || touchesPicture(this.world.move.scene, this.data, point);
  }

  protected override dress(): void {
    this.world.dress(this.data, this.adjustment.pose(this.value));
  }

  protected follow(from: Point, to: Point): void {
    const centre = centreOf(this.data);
    if (!this.isLocked) this.value = this.adjusted(between(centre, from), between(centre, to));
  }

  protected letGo(): void {
    this.world.adjust(this.data, this.value, this.travelled > 0);
  }

  /** The value after the pointer has gone between two points, both measured from the centre. */
  protected abstract adjusted(from: Point, to: Point): number;
}
