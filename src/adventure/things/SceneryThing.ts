import type { Action } from "../../core/Action";
import { VisibleThing } from "../../core/VisibleThing";
import { at, type ThingData } from "../../room/game/game";
import type { World } from "./World";

/** A thing that is only looked at. */
export class SceneryThing extends VisibleThing {
  constructor(
    readonly data: ThingData,
    private readonly world: World,
  ) {
    super(at(data.pictures, 0), data.x, data.y);
  }

  override update(): Action | null {
    this.world.dress(this.data);
    return super.update();
  }
}
