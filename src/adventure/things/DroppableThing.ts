import type { Point } from "../../room/game/geometry";
import { between } from "../play/aim";
import { CLICK_SLACK } from "../play/Move";
import { HeldThing } from "./HeldThing";

/** Like DragAndDroppableThing, but the rules say what it can be dropped on. */
export class DroppableThing extends HeldThing {
  protected follow(from: Point, to: Point): void {
    const { layout } = this.world.move;
    this.shift(between(layout.keptInRoom(from), layout.keptInRoom(to)));
  }

  protected letGo(): void {
    this.world.letGo(this.data, this.travelled > CLICK_SLACK);
  }
}
