import type { Action } from "../../core/Action";
import { Thing } from "../../core/Thing";
import { ButtonThing } from "./ButtonThing";
import { Gesture } from "./World";

/** A thing whose click opens a panel, and which acts when the player has done what that asks. */
export class PanelThing extends ButtonThing {
  /** It opens at the release, so that the same press cannot land on the panel. */
  override update(): Action | null {
    const action = super.update();
    const opens =
      !Thing.getProcessing().mousePressed && this.world.move.held.includes(this.data.id);
    return opens ? new Gesture(() => this.open()) : action;
  }

  open(): void {
    this.world.openPanel(this.data);
  }

  finish(): void {
    this.world.solve(this.data);
  }
}
