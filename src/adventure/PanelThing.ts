import type { Action } from "../core/Action";
import type { ThingData } from "../room/game/game";
import { AnimatedClickableThing } from "./bases";
import type { World } from "./world";

/** A thing whose click opens a panel, and which acts when the player has done what that asks. */
export class PanelThing extends AnimatedClickableThing {
  private isClicked: boolean = false;
  private isDone: boolean = false;

  constructor(
    data: ThingData,
    world: World,
    private readonly reward: Action,
  ) {
    super(data, world, reward);
  }

  override update(): Action | null {
    if (super.update() !== null) this.isClicked = true;
    // It opens at the release, so that the same press cannot land on the panel.
    if (this.isClicked && !this.world.lens.real.pressed) {
      this.isClicked = false;
      this.open();
    }
    const action = this.isDone ? this.reward : null;
    this.isDone = false;
    return action;
  }

  override letGo(): void {
    super.letGo();
    this.isClicked = this.isDone = false;
  }

  /** Makes the next update return the action. */
  finish(): void {
    this.isDone = true;
  }

  protected open(): void {
    this.world.host.openPanel(this);
  }
}
