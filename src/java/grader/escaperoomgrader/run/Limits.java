package escaperoomgrader.run;

import java.util.List;

/** What holds in both languages. The parent states it. */
final class Limits {
  final int usualWidth;
  final int usualHeight;
  final int mostEvents;
  final int longestText;
  final String tooMuchOutput;

  Limits(List<Object> row) {
    usualWidth = (Integer) row.get(0);
    usualHeight = (Integer) row.get(1);
    mostEvents = (Integer) row.get(2);
    longestText = (Integer) row.get(3);
    tooMuchOutput = (String) row.get(4);
  }
}
