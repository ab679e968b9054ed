package escaperoomgrader;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Lines to and from the parent. The JDK reads no JSON, so what comes in is simpler: see wire.ts. */
public final class Wire {
  /** The package that every student's class and stand-in is moved into. */
  public static final String PACKAGE = "submitted";

  private static final BufferedReader IN =
      new BufferedReader(
          new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
  private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out));

  private Wire() {}

  /** Returns null once the parent has gone. */
  public static List<List<Object>> readRows() throws IOException {
    String line = IN.readLine();
    if (line == null) return null;
    List<List<Object>> rows = new ArrayList<>();
    for (String written : line.split("\t")) {
      List<Object> row = new ArrayList<>();
      for (String word : written.split(" ")) row.add(valueOf(word));
      rows.add(row);
    }
    return rows;
  }

  private static Object valueOf(String word) {
    if (word.startsWith("'")) return URLDecoder.decode(word.substring(1), StandardCharsets.UTF_8);
    if (word.equals("null")) return null;
    if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
    double number = Double.parseDouble(word);
    if (number == (int) number) return (int) number;
    return number;
  }

  public static void writeLine(String line) {
    OUT.writeBytes((line + "\n").getBytes(StandardCharsets.US_ASCII));
  }

  public static void writeJson(Object value) {
    StringBuilder json = new StringBuilder();
    append(json, value);
    writeLine(json.toString());
  }

  private static void append(StringBuilder json, Object value) {
    if (value instanceof String text) {
      json.append('"');
      for (char letter : text.toCharArray()) {
        if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') json.append(letter);
        else json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
      }
      json.append('"');
    } else if (value instanceof Iterable<?> items) {
      String separator = "";
      json.append('[');
      for (Object item : items) {
        append(json.append(separator), item);
        separator = ",";
      }
      json.append(']');
    } else {
      json.append(value);
    }
  }
}
