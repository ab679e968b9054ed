/** A draggable thing that responds to being dropped on one particular target. */
public class DragAndDroppableThing extends DraggableThing {
  private final VisibleThing target;
  private final Action action;

  /** Creates a thing that answers a drop on the target with the action. */
  public DragAndDroppableThing(String name, int x, int y, VisibleThing target, Action action) {
    super(name, x, y);
    this.target = target;
    this.action = action;
  }

  /** Over an active target, deactivates both things and returns the action; otherwise null. */
  @Override
  protected Action drop() {
    if (target == null || !target.isActive() || !isOver(target)) return null;
    deactivate();
    target.deactivate();
    return action;
  }
}
