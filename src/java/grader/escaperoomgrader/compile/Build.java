package escaperoomgrader.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Compiles as much of a submission as can be, so that an error costs only its own class. */
final class Build {
  final Map<String, byte[]> classes = new TreeMap<>();
  /** One for each class that compiles neither among the student's own nor among the stand-ins. */
  final List<Problem> faults = new ArrayList<>();
  /** One for each class that compiles only among the stand-ins. */
  final List<Problem> clashes = new ArrayList<>();
  /** One for each other file that had to be left out. */
  final Set<Problem> helperFaults = new LinkedHashSet<>();

  private final List<Source> helpers = new ArrayList<>();

  Build(List<Source> sources) throws IOException {
    List<Source> left = new ArrayList<>();
    for (Source source : sources) (source.isGraded ? left : helpers).add(source);

    Attempt together = withHelpers(left, helperFaults);
    while (!together.problems().isEmpty()) {
      for (Source source : List.copyOf(left)) {
        if (together.problemsIn(source).isEmpty()) continue;
        left.remove(source);
        tryAlone(source, together.problemsIn(source));
      }
      together = withHelpers(left, helperFaults);
    }
    classes.putAll(together.classes());
  }

  private void tryAlone(Source source, List<Problem> amongOwn) throws IOException {
    Attempt alone = withHelpers(List.of(source), new LinkedHashSet<>());
    if (alone.problems().isEmpty()) {
      classes.putAll(alone.classes());
      clashes.add(amongOwn.get(0));
      return;
    }
    // An error that comes in either company is surely this file's own.
    List<Problem> inBoth = new ArrayList<>(amongOwn);
    inBoth.retainAll(alone.problems());
    faults.add((inBoth.isEmpty() ? amongOwn : inBoth).get(0));
  }

  /** A helper that does not compile is left out: it may be a test, that a comment mentions. */
  private Attempt withHelpers(List<Source> graded, Set<Problem> leftOut) throws IOException {
    List<Source> sources = new ArrayList<>(graded);
    sources.addAll(helpers);
    while (true) {
      Attempt attempt = Attempt.of(sources, true);
      int count = sources.size();
      for (Source helper : helpers) {
        if (attempt.problemsIn(helper).isEmpty()) continue;
        sources.remove(helper);
        leftOut.add(attempt.problemsIn(helper).get(0));
      }
      if (sources.size() == count) return attempt;
    }
  }
}
