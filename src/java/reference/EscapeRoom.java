import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;
import processing.core.PApplet;
import processing.core.PImage;

/** The game: it loads a room from a text file, then updates every thing once a frame. */
public class EscapeRoom extends PApplet {
  private static final String ROOM_FILE = "rooms" + File.separator + "computerCenter.room";

  private PImage backgroundImage;
  private ArrayList<Thing> allThings;

  /** Opens the window, and starts the game in it. */
  public static void main(String[] args) {
    PApplet.main("EscapeRoom");
  }

  /** Runs first, and sets the size of the window. */
  @Override
  public void settings() {
    size(800, 600);
  }

  /** Runs once, and loads the room. */
  @Override
  public void setup() {
    Thing.setProcessing(this);
    allThings = new ArrayList<>();
    loadRoom(ROOM_FILE);
  }

  /** Runs once a frame: draws the room, lets each thing respond, then removes inactive things. */
  @Override
  public void draw() {
    if (backgroundImage != null) image(backgroundImage, 0, 0);
    // An action may add to the list, which a for-each loop would not allow.
    for (int i = 0; i < allThings.size(); i++) {
      Action action = allThings.get(i).update();
      if (action != null) action.act(allThings);
    }
    allThings.removeIf(thing -> !thing.isActive());
  }

  /**
   * Reads a room: the background's name, an introduction to print, then one thing per line.
   * Loading stops, with a warning, at the first line that cannot be read.
   */
  private void loadRoom(String filename) {
    int lineNumber = 1;
    try (Scanner lines = new Scanner(new File(filename), "UTF-8")) {
      backgroundImage = loadImage("images" + File.separator + lines.nextLine().trim() + ".png");
      lineNumber = 2;
      System.out.println(lines.nextLine().trim());

      for (lineNumber = 3; lines.hasNextLine(); lineNumber++) {
        String line = lines.nextLine().trim();
        if (line.isEmpty()) continue;

        String[] parts = line.split(":");
        char letter = line.charAt(0);
        Thing thing;
        if (Character.toUpperCase(letter) == 'C') thing = loadNewClickableThing(parts);
        else if (Character.toUpperCase(letter) == 'D') thing = loadNewDragAndDroppableThing(parts);
        else throw new IllegalArgumentException("No kind of thing has the letter " + letter);

        // A lower-case thing starts inactive. It is listed all the same, so that later lines
        // can find it; the first draw() removes it.
        allThings.add(thing);
        if (Character.isLowerCase(letter)) thing.deactivate();
      }
    } catch (FileNotFoundException missing) {
      System.out.println("WARNING: Unable to find or load file: " + filename);
    } catch (RuntimeException cause) {
      System.out.println("WARNING: Problem loading file: " + filename + " line: " + lineNumber);
      cause.printStackTrace();
    }
  }

  /** Returns the first thing with that name, or prints a warning and returns null. */
  private Thing findThingByName(String name) {
    for (Thing thing : allThings) {
      if (thing.hasName(name)) return thing;
    }
    System.out.println("WARNING: Failed to find thing with name: " + name);
    return null;
  }

  /** Builds the thing for "C: name: x: y: message: thing to activate (optional)". */
  private ClickableThing loadNewClickableThing(String[] parts) {
    String name = parts[1].trim();
    int x = Integer.parseInt(parts[2].trim());
    int y = Integer.parseInt(parts[3].trim());
    String message = parts[4].trim();
    Thing activate = parts.length > 5 ? findThingByName(parts[5].trim()) : null;
    return new ClickableThing(name, x, y, new Action(message, activate));
  }

  /** Builds the thing for "D: name: x: y: target: message: thing to activate (optional)". */
  private DragAndDroppableThing loadNewDragAndDroppableThing(String[] parts) {
    String name = parts[1].trim();
    int x = Integer.parseInt(parts[2].trim());
    int y = Integer.parseInt(parts[3].trim());
    Thing found = findThingByName(parts[4].trim());
    VisibleThing target = found instanceof VisibleThing ? (VisibleThing) found : null;
    String message = parts[5].trim();
    Thing activate = parts.length > 6 ? findThingByName(parts[6].trim()) : null;
    return new DragAndDroppableThing(name, x, y, target, new Action(message, activate));
  }
}
