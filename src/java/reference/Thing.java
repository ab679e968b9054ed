import processing.core.PApplet;

/** What everything in the game has in common: a name, and being active or not. */
public class Thing {
  private static PApplet processing = null;

  private final String NAME;
  private boolean isActive;

  /** Creates an active thing. */
  public Thing(String name) {
    NAME = name;
    isActive = true;
  }

  /** Gives all things their way to the screen and the mouse. */
  public static void setProcessing(PApplet processing) {
    Thing.processing = processing;
  }

  /** Returns what was given to setProcessing. */
  protected static PApplet getProcessing() {
    return processing;
  }

  /** Tells whether this thing has exactly that name. */
  public boolean hasName(String name) {
    return NAME.equals(name);
  }

  /** Tells whether this thing can be seen and used. */
  public boolean isActive() {
    return isActive;
  }

  /** Makes this thing active. */
  public void activate() {
    isActive = true;
  }

  /** Makes this thing inactive. */
  public void deactivate() {
    isActive = false;
  }

  /** Runs once a frame. Subclasses return an action when the player has set one off. */
  public Action update() {
    return null;
  }
}
