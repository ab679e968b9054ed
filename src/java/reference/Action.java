import java.util.ArrayList;

/** The response to a click or a drop: a message to print, a thing to activate, or both. */
public class Action {
  private final String message;
  private Thing thing;

  /** Creates an action that prints a message. */
  public Action(String message) {
    this(message, null);
  }

  /** Creates an action that activates a thing. */
  public Action(Thing thing) {
    this(null, thing);
  }

  /** Creates an action that does both. */
  public Action(String message, Thing thing) {
    this.message = message;
    this.thing = thing;
  }

  /** Prints the message every time; activates the thing and adds it to the list only once. */
  public void act(ArrayList<Thing> things) {
    if (message != null) System.out.println(message);
    if (thing != null) {
      thing.activate();
      things.add(thing);
      thing = null;
    }
  }
}
