package processing.core;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/**
 * The window that the game is drawn in, and the mouse over it. This is not Processing itself: it
 * has only the few members of Processing's PApplet that the assignment uses.
 */
public class PApplet {
  /** How far the mouse is from the left edge. */
  public int mouseX = -1;

  /** How far the mouse is from the top edge. */
  public int mouseY = -1;

  /** True for as long as the button is held down. */
  public boolean mousePressed = false;

  private Dimension windowSize = new Dimension(100, 100);
  private List<Consumer<Graphics>> scene = new ArrayList<>();

  /** Creates the subclass of that name, and plays it in a window until that is closed. */
  public static void main(String className) {
    SketchRunner.run(className);
  }

  /** Runs first. */
  public void settings() {}

  /** Runs once, after settings(). */
  public void setup() {}

  /** Runs once a frame, 60 times a second. */
  public void draw() {}

  /** Sets the size of the window. */
  public void size(int width, int height) {
    windowSize = new Dimension(width, height);
  }

  /** Returns the picture at once, given a path such as "images/koala.png". */
  public PImage loadImage(String path) {
    File file = new File(path).getAbsoluteFile();
    if (!file.isFile()) {
      throw new IllegalArgumentException(
          "There is no picture " + file + ". Check its name, and run from the project's folder.");
    }
    try {
      BufferedImage pixels = ImageIO.read(file);
      if (pixels == null) throw new IOException("It is not a PNG, JPEG or GIF.");
      return new PImage(pixels);
    } catch (IOException cause) {
      throw new IllegalArgumentException(
          "The picture " + file + " cannot be read. " + cause.getMessage());
    }
  }

  /** Draws a picture with its top left corner at x, y. */
  public void image(PImage image, float x, float y) {
    if (image == null) {
      throw new NullPointerException("image() needs a picture from loadImage(), and got null.");
    }
    scene.add(graphics -> graphics.drawImage(image.pixels, Math.round(x), Math.round(y), null));
  }

  Dimension windowSize() {
    return windowSize;
  }

  /** Runs one frame, and returns what it drew, from back to front. */
  List<Consumer<Graphics>> playFrame(SketchMouse.State mouse) {
    mouseX = mouse.x;
    mouseY = mouse.y;
    mousePressed = mouse.isPressed;
    scene = new ArrayList<>();
    draw();
    return scene;
  }
}
