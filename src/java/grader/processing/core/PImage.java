package processing.core;

/** A picture that is never drawn, and so has only a size. */
public class PImage {
  public int width;
  public int height;

  public PImage() {}
}
