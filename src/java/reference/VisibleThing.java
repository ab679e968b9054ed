import java.io.File;
import processing.core.PImage;

/** A thing with a picture and a position. */
public class VisibleThing extends Thing {
  private final PImage image;
  private int x;
  private int y;

  /** Creates a thing that shows the picture of its name, with its top left corner at x, y. */
  public VisibleThing(String name, int x, int y) {
    super(name);
    image = getProcessing().loadImage("images" + File.separator + name + ".png");
    this.x = x;
    this.y = y;
  }

  /** Draws the picture. */
  @Override
  public Action update() {
    getProcessing().image(image, x, y);
    return null;
  }

  /** Moves this thing right by dx and down by dy. */
  public void move(int dx, int dy) {
    x += dx;
    y += dy;
  }

  /** Tells whether a point is on the picture. Its edges count. */
  public boolean isOver(int x, int y) {
    int right = this.x + image.width;
    int bottom = this.y + image.height;
    return this.x <= x && x <= right && this.y <= y && y <= bottom;
  }

  /** Tells whether another thing's picture overlaps this one. Touching counts. */
  public boolean isOver(VisibleThing other) {
    // Two rectangles overlap when each begins before the other ends, both across and down.
    return other.x <= x + image.width
        && x <= other.x + other.image.width
        && other.y <= y + image.height
        && y <= other.y + other.image.height;
  }
}
