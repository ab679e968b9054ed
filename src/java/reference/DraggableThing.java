/** A visible thing that the player can drag around the room. */
public class DraggableThing extends VisibleThing {
  private boolean mouseWasPressed = false;
  private boolean isDragging = false;
  private int oldMouseX = 0;
  private int oldMouseY = 0;

  /** Creates a thing that lies at x, y until it is dragged. */
  public DraggableThing(String name, int x, int y) {
    super(name, x, y);
  }

  /** Draws this thing, then follows the mouse. When a drag ends, returns what drop() returns. */
  @Override
  public Action update() {
    super.update();
    int mouseX = getProcessing().mouseX;
    int mouseY = getProcessing().mouseY;
    boolean mousePressed = getProcessing().mousePressed;
    Action action = null;

    if (isDragging) {
      move(mouseX - oldMouseX, mouseY - oldMouseY);
      if (!mousePressed) {
        isDragging = false;
        action = drop();
      }
    } else if (mousePressed && !mouseWasPressed && isOver(mouseX, mouseY)) {
      isDragging = true;
    }

    mouseWasPressed = mousePressed;
    oldMouseX = mouseX;
    oldMouseY = mouseY;
    return action;
  }

  /** Runs once at the end of each drag. Subclasses return an action to respond to it. */
  protected Action drop() {
    return null;
  }
}
