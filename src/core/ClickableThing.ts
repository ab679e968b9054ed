import type { Action } from "./Action";
import { Thing } from "./Thing";
import { VisibleThing } from "./VisibleThing";

/** A visible thing that responds to being clicked. */
export class ClickableThing extends VisibleThing {
  private readonly action: Action;
  private mouseWasPressed: boolean = false;

  /** Creates a thing that answers each click with `action`. */
  constructor(name: string, x: number, y: number, action: Action) {
    super(name, x, y);
    this.action = action;
  }

  /** Draws this thing, and returns its action in the frame when the button goes down on it. */
  override update(): Action | null {
    super.update();
    const { mouseX, mouseY, mousePressed } = Thing.getProcessing();
    const clicked = mousePressed && !this.mouseWasPressed && this.isOver(mouseX, mouseY);
    this.mouseWasPressed = mousePressed;
    return clicked ? this.action : null;
  }
}
