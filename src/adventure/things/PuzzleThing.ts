import { PanelThing } from "./PanelThing";

/** A thing that asks its question until it has been answered, and from then on acts at a click. */
export class PuzzleThing extends PanelThing {
  override open(): void {
    if (this.world.move.scene.solved.includes(this.data.id)) this.finish();
    else super.open();
  }
}
