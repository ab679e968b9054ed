package escaperoomgrader.run;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;

/** What the Rewriter makes student code call. */
public final class Probe {
  private static Recorder recorder;
  private static World world;
  private static Interpreter interpreter;

  private Probe() {}

  static void begin(Recorder recorder, World world, Interpreter interpreter) {
    Probe.recorder = recorder;
    Probe.world = world;
    Probe.interpreter = interpreter;
  }

  public static World world() {
    return world;
  }

  public static void tick() {
    recorder.tick();
  }

  /** A method begins. In a static one, self is null. */
  public static void enter(String method, Object self) {
    recorder.tick();
    interpreter.entered(method, self);
  }

  public static void caught(Throwable error) {
    recorder.caught(error);
  }

  public static void refuse(String message) {
    throw recorder.refuse(message);
  }

  public static long noTime(long millis) {
    return 0;
  }

  public static long noTime(Duration time) {
    return 0;
  }

  public static String open(String path) {
    return world.open(path).getPath();
  }

  public static File open(File file) {
    return world.open(file.getPath());
  }

  public static Path open(Path path) {
    return world.open(path.toString()).toPath();
  }

  public static File lookFor(File file) {
    return world.lookFor(file.getPath());
  }

  public static Path lookFor(Path path) {
    return world.lookFor(path.toString()).toPath();
  }
}
