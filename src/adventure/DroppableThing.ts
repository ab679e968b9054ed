import type { Action } from "../core/Action";
import type { ThingData } from "../room/game/game";
import { type Box, overlaps } from "../room/game/geometry";
import { AnimatedDraggableThing } from "./bases";
import type { World } from "./world";

/**
 * Like DragAndDroppableThing, which needs its target before it is built. This one looks its target
 * up at the drop, so that the target may be on a later line, in another room, or aimed back at it.
 */
export class DroppableThing extends AnimatedDraggableThing {
  constructor(
    data: ThingData,
    world: World,
    private readonly action: Action,
  ) {
    super(data, world);
  }

  protected override drop(): Action | null {
    if (this.isLettingGo || this.data.target === null) return null;
    const target = this.world.thing(this.data.target);
    if (!target.isActive() || !this.world.isAtHand(target)) return null;
    if (!overlaps(this.reach(), target.bounds())) return null;
    this.deactivate();
    target.deactivate();
    return this.action;
  }

  /** The part of the canvas that has to overlap the target. */
  protected reach(): Box {
    return this.bounds();
  }
}
