import type { Action } from "./Action";
import { Thing } from "./Thing";
import { VisibleThing } from "./VisibleThing";

/** A visible thing that the player can drag around the room. */
export class DraggableThing extends VisibleThing {
  private mouseWasPressed: boolean = false;
  private isDragging: boolean = false;
  private oldMouseX: number = 0;
  private oldMouseY: number = 0;

  /** Creates a thing that lies at x, y until it is dragged. */
  constructor(name: string, x: number, y: number) {
    super(name, x, y);
  }

  /** Draws this thing, then follows the mouse. When a drag ends, returns what drop() returns. */
  override update(): Action | null {
    super.update();
    const { mouseX, mouseY, mousePressed } = Thing.getProcessing();
    let action: Action | null = null;

    if (this.isDragging) {
      this.move(mouseX - this.oldMouseX, mouseY - this.oldMouseY);
      if (!mousePressed) {
        this.isDragging = false;
        action = this.drop();
      }
    } else if (mousePressed && !this.mouseWasPressed && this.isOver(mouseX, mouseY)) {
      this.isDragging = true;
    }

    this.mouseWasPressed = mousePressed;
    this.oldMouseX = mouseX;
    this.oldMouseY = mouseY;
    return action;
  }

  /** Runs once at the end of each drag. Subclasses return an action to respond to it. */
  protected drop(): Action | null {
    return null;
  }
}
