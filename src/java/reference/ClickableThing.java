import processing.core.PApplet;

/** A visible thing that responds to being clicked. */
public class ClickableThing extends VisibleThing {
  private final Action action;
  private boolean mouseWasPressed = false;

  /** Creates a thing that answers each click with the action. */
  public ClickableThing(String name, int x, int y, Action action) {
    super(name, x, y);
    this.action = action;
  }

  /** Draws this thing, and returns its action in the frame when the button goes down on it. */
  @Override
  public Action update() {
    super.update();
    PApplet processing = getProcessing();
    boolean mousePressed = processing.mousePressed;
    boolean clicked =
        mousePressed && !mouseWasPressed && isOver(processing.mouseX, processing.mouseY);
    mouseWasPressed = mousePressed;
    return clicked ? action : null;
  }
}
