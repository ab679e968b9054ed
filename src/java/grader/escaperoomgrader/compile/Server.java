package escaperoomgrader.compile;

import escaperoomgrader.Wire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Compiles one submission for each line that it is sent, and runs none. The first line holds the
 * stand-ins. A row is a name, a text, and whether the file is one of the seven.
 */
public final class Server {
  private Server() {}

  public static void serve() throws IOException {
    // The compiler never looks again at a folder that it has found missing.
    Files.createDirectories(Javac.STAND_INS.toPath().resolve(Wire.PACKAGE));
    List<Source> standIns = readSources();
    Set<String> names = new HashSet<>();
    for (Source standIn : standIns) names.add(standIn.name);
    Attempt compiled = Attempt.of(Packages.unite(standIns, names), false);
    if (!compiled.problems().isEmpty()) throw new IllegalStateException(compiled.toString());
    for (Map.Entry<String, byte[]> entry : compiled.classes().entrySet()) {
      Path path = Javac.STAND_INS.toPath().resolve(entry.getKey().replace('.', '/') + ".class");
      Files.write(path, entry.getValue());
    }
    Wire.writeJson(encoded(compiled.classes()));

    for (List<Source> sources = readSources(); !sources.isEmpty(); sources = readSources()) {
      Build build = new Build(Packages.unite(sources, names));
      Wire.writeJson(
          List.of(
              encoded(build.classes),
              rowsOf(build.faults),
              rowsOf(build.clashes),
              rowsOf(build.helperFaults)));
    }
  }

  /** None, once the parent has gone. */
  private static List<Source> readSources() throws IOException {
    List<List<Object>> rows = Wire.readRows();
    List<Source> sources = new ArrayList<>();
    if (rows == null) return sources;
    for (List<Object> row : rows) {
      sources.add(new Source((String) row.get(0), (String) row.get(1), (boolean) row.get(2)));
    }
    return sources;
  }

  private static List<Object> encoded(Map<String, byte[]> classes) {
    List<Object> rows = new ArrayList<>();
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      rows.add(List.of(entry.getKey(), Base64.getEncoder().encodeToString(entry.getValue())));
    }
    return rows;
  }

  private static List<Object> rowsOf(Collection<Problem> problems) {
    List<Object> rows = new ArrayList<>();
    for (Problem problem : problems) rows.add(problem.row());
    return rows;
  }
}
