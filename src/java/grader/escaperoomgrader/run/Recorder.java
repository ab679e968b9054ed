package escaperoomgrader.run;

import escaperoomgrader.Wire;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The events of one job. */
final class Recorder {
  /** Turns of a loop and calls of a method. A whole game takes some tens of thousands. */
  private static final long MOST_TICKS = 10_000_000;

  final List<List<Object>> events = new ArrayList<>();
  private final Limits limits;
  private final Lines out = new Lines("print");
  private final Lines err = new Lines("aside");
  /** A fault that counts even if the code under test catches it. */
  private Fault breach;

  private long ticks;
  private int weight;
  private boolean hasCaught;

  Recorder(Limits limits) {
    this.limits = limits;
    System.setOut(new PrintStream(out, false, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(err, false, StandardCharsets.UTF_8));
  }

  /** Records how an instruction ended, and returns whether that was well. */
  boolean attempt(Interpreter interpreter, List<Object> instruction) {
    Object value = null;
    Throwable thrown = null;
    try {
      value = interpreter.perform(instruction);
    } catch (InvocationTargetException wrapper) {
      thrown = wrapper.getCause();
    } catch (Throwable error) {
      thrown = error;
    }
    out.send();
    err.send();
    if (breach != null) thrown = breach;
    if (ticks > MOST_TICKS) events.add(List.of("stopped", "time", placeOf(breach)));
    else events.add(thrown == null ? Arrays.asList("done", value) : describe("failed", thrown));
    return thrown == null;
  }

  void add(Object... event) {
    weigh();
    events.add(List.of(event));
  }

  void tick() {
    if (++ticks > MOST_TICKS) throw refuse("It ran out of time.");
  }

  void caught(Throwable error) {
    if (hasCaught) return;
    hasCaught = true;
    events.add(describe("caught", error));
  }

  Fault refuse(String message) {
    if (breach == null) breach = new Fault(message);
    return breach;
  }

  String clipped(String text) {
    return text.substring(0, Math.min(text.length(), limits.longestText));
  }

  private void weigh() {
    if (++weight > limits.mostEvents) throw refuse(limits.tooMuchOutput);
  }

  private List<Object> describe(String kind, Throwable thrown) {
    boolean isWrapper = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    Throwable error = isWrapper ? thrown.getCause() : thrown;
    return List.of(kind, clipped(String.valueOf(error.toString())), placeOf(error));
  }

  /** The stand-ins are compiled without file names, so a place is always the student's. */
  private static String placeOf(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (frame.getClassName().startsWith(Wire.PACKAGE + ".") && frame.getFileName() != null) {
        return frame.getFileName() + ":" + frame.getLineNumber();
      }
    }
    return "";
  }

  /** Makes an event of each line, or of each piece of one that a call of print() has written. */
  private final class Lines extends OutputStream {
    private final String kind;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    Lines(String kind) {
      this.kind = kind;
    }

    @Override
    public void write(int octet) {
      if (line.size() % limits.longestText == 0) weigh();
      line.write(octet);
      if (octet == '\n') send();
    }

    @Override
    public void write(byte[] octets, int start, int count) throws IOException {
      super.write(octets, start, count);
      if (this == out) send();
    }

    void send() {
      if (line.size() == 0) return;
      String text = line.toString(StandardCharsets.UTF_8);
      line.reset();
      String end = text.endsWith("\n") ? "\n" : "";
      events.add(List.of(kind, clipped(text.replace("\r\n", "").replace("\n", "")) + end));
    }
  }
}
