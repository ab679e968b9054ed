import type { VisibleThing } from "../../core/VisibleThing";
import { type Box, contains, type Point } from "../../room/game/geometry";
import { between } from "../play/aim";
import { CLICK_SLACK } from "../play/Move";
import { DroppableThing } from "./DroppableThing";

/** An item: a press picks it up, and from then on it rests in the inventory between drags. */
export class CarriedThing extends DroppableThing {
  private readonly slot: Box | null = this.world.move.layout.slotOf(
    this.world.move.scene,
    this.data,
  );

  override isOver(xOrOther: number | VisibleThing, y: number = 0): boolean {
    if (typeof xOrOther !== "number") return super.isOver(xOrOther);
    return contains(this.slot ?? this.box, { x: xOrOther, y });
  }

  protected override dress(): void {
    if (this.slot === null || this.travelled > CLICK_SLACK) super.dress();
    else this.world.dress(this.data, undefined, this.slot);
  }

  protected override follow(from: Point, to: Point): void {
    this.shift(between(from, to));
  }
}
