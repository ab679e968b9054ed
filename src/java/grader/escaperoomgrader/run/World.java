package escaperoomgrader.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import processing.core.PApplet;
import processing.core.PImage;

/** All that student code can see outside itself: the mouse, the pictures and one room file. */
public final class World {
  /** In the process's own empty folder. Whatever file the code opens, it gets this one. */
  private static final File ROOM = new File("computerCenter.room");

  private final Recorder recorder;
  private final Limits limits;
  private final List<PApplet> windows = new ArrayList<>();
  private final Map<String, int[]> sizes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<PImage, String> paths = new IdentityHashMap<>();

  World(Recorder recorder, Limits limits) throws IOException {
    this.recorder = recorder;
    this.limits = limits;
    setRoom(null);
  }

  public void size(int width, int height) {
    recorder.add("size", width, height);
  }

  public PImage loadImage(String path) {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    int[] size = sizes.getOrDefault(name, new int[] {limits.usualWidth, limits.usualHeight});
    PImage image = new PImage();
    image.width = size[0];
    image.height = size[1];
    paths.put(image, recorder.clipped(path));
    recorder.add("load", recorder.clipped(path));
    return image;
  }

  public void image(PImage image, float x, float y) {
    if (!paths.containsKey(image)) {
      throw new IllegalArgumentException("image() needs a picture from loadImage().");
    }
    if (!Float.isFinite(x) || !Float.isFinite(y)) {
      throw new IllegalArgumentException("image() needs numbers, and got " + x + " and " + y + ".");
    }
    recorder.add("image", paths.get(image), x, y);
  }

  File open(String path) {
    recorder.add("read", recorder.clipped(path));
    return ROOM;
  }

  /** For a question about a file. Every picture is there, as the grader's own class file is. */
  File lookFor(String path) {
    boolean isPicture = path.toLowerCase(Locale.ROOT).endsWith(".png");
    return isPicture ? new File("../tools/processing/core/PImage.class") : ROOM;
  }

  void setRoom(String text) throws IOException {
    if (text == null) ROOM.delete();
    else Files.writeString(ROOM.toPath(), text);
  }

  void setPicture(String name, int width, int height) {
    sizes.put(name + ".png", new int[] {width, height});
  }

  void addWindow(PApplet window) {
    windows.add(window);
  }

  void setMouse(int x, int y, boolean isPressed) {
    for (PApplet window : windows) {
      window.mouseX = x;
      window.mouseY = y;
      window.mousePressed = isPressed;
    }
  }
}
