/** A DraggableThing whose drop() returns an action. It is compiled with the stand-ins. */
public class DropSpy extends DraggableThing {
  private final Action action;

  public DropSpy(String name, int x, int y, Action action) {
    super(name, x, y);
    this.action = action;
  }

  @Override
  public Action drop() {
    return action;
  }
}
