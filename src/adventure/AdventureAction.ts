import { Action } from "../core/Action";
import type { Thing } from "../core/Thing";
import { at, passesPressOn, type ThingData } from "../room/game/game";
import { roleOf } from "../room/game/kinds";
import type { World } from "./world";

/** An action with any number of effects. */
export class AdventureAction extends Action {
  private hasActed: boolean = false;

  constructor(
    private readonly data: ThingData,
    private readonly world: World,
  ) {
    super(data.message);
  }

  override act(things: Thing[]): void {
    super.act(things);
    const shown = this.hasActed ? null : this.thingToShowAtOnce();
    if (shown !== null) new Action(shown).act(things);
    this.world.respond({ thing: this.data, changesThings: !this.hasActed && shown === null });
    this.hasActed = true;
  }

  /** The assignment's own case: one thing joins the list at once, and is updated in this frame. */
  private thingToShowAtOnce(): Thing | null {
    if (!passesPressOn(this.data.effects)) return null;
    const shown = this.world.thing(at(this.data.effects.show, 0));
    const isClassic = roleOf(shown.data) === "click" || roleOf(shown.data) === "drag";
    return isClassic && this.world.isAtHand(shown) ? shown : null;
  }
}
