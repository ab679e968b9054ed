package processing.core;

import escaperoomgrader.run.Probe;

/** Processing's six members, which draw nothing and record what they are asked to do. */
public class PApplet {
  public int mouseX;
  public int mouseY;
  public boolean mousePressed;

  public PApplet() {}

  /** The grader calls settings(), setup() and draw() itself, so this is only ever compiled. */
  public static void main(String sketch, String... args) {}

  public static void main(Class<?> sketch, String... args) {}

  public static void main(String[] args) {}

  public void settings() {}

  public void setup() {}

  public void draw() {}

  public void size(int width, int height) {
    Probe.world().size(width, height);
  }

  public PImage loadImage(String path) {
    return Probe.world().loadImage(path);
  }

  public void image(PImage image, float x, float y) {
    Probe.world().image(image, x, y);
  }
}
