package processing.core;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;

/** Plays a game off Swing's own thread, so that its window can be closed in an endless loop. */
final class SketchRunner {
  private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 60;
  private static final int MOST_CALLS_SHOWN = 20;
  private static final String NO_WINDOW =
      "Java cannot open a window here. The game needs a screen, and a JDK that is not"
          + " \"headless\". The checks need neither.";

  private SketchRunner() {}

  /** The first error ends the program. */
  static void run(String className) {
    try {
      play(Class.forName(className).asSubclass(PApplet.class).getConstructor().newInstance());
    } catch (InvocationTargetException wrapped) {
      report(wrapped.getCause());
    } catch (ReflectiveOperationException unusable) {
      System.err.println(
          "PApplet.main needs the name of a public class that can be created without arguments,"
              + (" and \"" + className + "\" is not one."));
    } catch (Throwable error) {
      report(error);
    }
    System.exit(1);
  }

  private static void play(PApplet game) throws InterruptedException, InvocationTargetException {
    SketchMouse mouse = new SketchMouse();
    game.settings();
    game.setup();
    // The first draw() shows the hidden things too, so it is never painted.
    game.playFrame(mouse.next());
    SketchWindow window = new SketchWindow();
    String title = game.getClass().getSimpleName();
    SwingUtilities.invokeAndWait(() -> window.open(title, game.windowSize(), mouse));
    while (true) {
      long start = System.nanoTime();
      window.display(game.playFrame(mouse.next()));
      TimeUnit.NANOSECONDS.sleep(start + FRAME_NANOS - System.nanoTime());
    }
  }

  private static void report(Throwable error) {
    if (error instanceof HeadlessException
        || error instanceof AWTError
        || error instanceof UnsatisfiedLinkError) {
      System.err.println(NO_WINDOW);
      return;
    }
    error.setStackTrace(
        Arrays.stream(error.getStackTrace())
            .filter(call -> !call.getClassName().startsWith("processing.core."))
            .limit(MOST_CALLS_SHOWN)
            .toArray(StackTraceElement[]::new));
    System.err.print("The game has stopped: ");
    error.printStackTrace();
  }
}
