import type { Action } from "./Action";
import { DraggableThing } from "./DraggableThing";
import type { VisibleThing } from "./VisibleThing";

/** A draggable thing that responds to being dropped on one particular target. */
export class DragAndDroppableThing extends DraggableThing {
  private readonly target: VisibleThing | null;
  private readonly action: Action;

  /** Creates a thing that answers a drop on `target` with `action`. */
  constructor(name: string, x: number, y: number, target: VisibleThing | null, action: Action) {
    super(name, x, y);
    this.target = target;
    this.action = action;
  }

  /** Over an active target, deactivates both things and returns the action; otherwise null. */
  protected override drop(): Action | null {
    if (this.target === null || !this.target.isActive() || !this.isOver(this.target)) return null;
    this.deactivate();
    this.target.deactivate();
    return this.action;
  }
}
