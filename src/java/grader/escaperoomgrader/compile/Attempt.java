package escaperoomgrader.compile;

import com.sun.source.tree.ImportTree;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What came of compiling some files together: class files that are safe to run, or problems. */
record Attempt(Map<String, byte[]> classes, List<Problem> problems) {
  static Attempt of(List<Source> sources, boolean keepsNames) throws IOException {
    if (sources.isEmpty()) return new Attempt(Map.of(), List.of());
    Javac plain = new Javac(sources, keepsNames);
    if (!plain.problems().isEmpty()) return failed(plain.problems());
    plain.task.analyze();
    if (dropUnknownImports(plain)) return of(plain.edited(), keepsNames);
    if (!plain.problems().isEmpty()) return failed(plain.problems());

    Rewriter rewriter = new Rewriter(plain.task);
    for (Edits file : plain.files) rewriter.rewrite(file);
    if (!rewriter.problems.isEmpty()) return failed(rewriter.problems);
    Javac safe = new Javac(plain.edited(), keepsNames);
    Map<String, byte[]> classes = safe.generate();
    return safe.problems().isEmpty() ? new Attempt(classes, List.of()) : failed(safe.problems());
  }

  List<Problem> problemsIn(Source source) {
    return problems.stream().filter(problem -> problem.file().equals(source.name)).toList();
  }

  /** An editor adds imports of whatever the student's computer has. Unused, they are no fault. */
  private static boolean dropUnknownImports(Javac javac) {
    boolean hasDropped = false;
    for (Edits file : javac.files) {
      for (ImportTree line : file.unit.getImports()) {
        if (!javac.hasErrorIn(file, file.start(line), file.end(line))) continue;
        file.replace(line, "");
        hasDropped = true;
      }
    }
    return hasDropped;
  }

  private static Attempt failed(List<Problem> problems) {
    return new Attempt(Map.of(), problems);
  }
}
