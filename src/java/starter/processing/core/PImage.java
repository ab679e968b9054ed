package processing.core;

import java.awt.image.BufferedImage;

/** A loaded picture. */
public class PImage {
  /** In pixels. */
  public final int width;

  /** In pixels. */
  public final int height;

  final BufferedImage pixels;

  PImage(BufferedImage pixels) {
    this.pixels = pixels;
    width = pixels.getWidth();
    height = pixels.getHeight();
  }
}
