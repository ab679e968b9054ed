import type { Action } from "../core/Action";
import { println } from "../core/processing";
import type { VisibleThing } from "../core/VisibleThing";
import { type Box, centreOf, contains } from "../room/game/geometry";
import { DroppableThing } from "./DroppableThing";
import type { Look } from "./Lens";

/** A press that strays less than this is a click, not a drag. */
const CLICK_SLACK = 6;
const SLOT_MARGIN = 6;

/** An item: a press picks it up, and from then on it rests in the inventory between drags. */
export class CarriedThing extends DroppableThing {
  private slot: Box | null = null;
  private travelled: number = 0;
  isHeld: boolean = false;

  override update(): Action | null {
    if (this.world.isPressFrame && this.world.mayTakePress(this)) {
      this.isHeld = true;
      this.travelled = 0;
    }
    return super.update();
  }

  override move(dx: number, dy: number): void {
    super.move(dx, dy);
    this.travelled += Math.abs(dx) + Math.abs(dy);
  }

  override bounds(): Box {
    return this.slot ?? super.bounds();
  }

  override isOver(xOrOther: number | VisibleThing, y: number = 0): boolean {
    return typeof xOrOther === "number"
      ? contains(this.bounds(), { x: xOrOther, y })
      : super.isOver(xOrOther);
  }

  override look(): Look {
    if (this.slot === null || (this.isHeld && this.travelled > CLICK_SLACK)) return super.look();
    const { width, height } = this.data;
    const room = Math.max(this.slot.width - 2 * SLOT_MARGIN, 1);
    return {
      ...super.look(),
      scale: Math.min(1, room / width, (this.slot.height - 2 * SLOT_MARGIN) / height),
    };
  }

  /** Puts this thing in a slot of the inventory or, given none, back where its room has it. */
  restIn(slot: Box | null): void {
    this.slot = slot;
    this.isHeld = false;
    if (slot === null) return this.moveTo(this.data);
    const { x, y } = centreOf(slot);
    this.moveTo({
      x: Math.round(x - this.data.width / 2),
      y: Math.round(y - this.data.height / 2),
    });
  }

  protected override drop(): Action | null {
    this.isHeld = false;
    const isDrag = this.travelled > CLICK_SLACK;
    const action = isDrag ? super.drop() : null;
    if (action !== null || this.slot === null || this.isLettingGo) return action;
    println(
      isDrag
        ? "Nothing comes of that."
        : `Carried: ${this.data.label}. Drag it to where it is needed.`,
    );
    return null;
  }

  protected override reach(): Box {
    return super.bounds();
  }
}
