import type { Action } from "../../core/Action";
import { ClickableThing } from "../../core/ClickableThing";
import { at, type ThingData } from "../../room/game/game";
import { Gesture, type World } from "./World";

/** A clickable thing, whose action reports the press. */
export class ButtonThing extends ClickableThing {
  constructor(
    readonly data: ThingData,
    protected readonly world: World,
  ) {
    super(at(data.pictures, 0), data.x, data.y, new Gesture(() => world.press()));
  }

  override update(): Action | null {
    this.world.dress(this.data);
    return super.update();
  }
}
