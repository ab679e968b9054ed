package escaperoomgrader.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Changes to one file's text. None moves anything to another line. */
final class Edits {
  /** At one place, what ends there comes first, and a statement before its expressions. */
  private enum Rank {
    CLOSING,
    STATEMENT,
    EXPRESSION
  }

  private record Edit(int start, int end, Rank rank, String text) implements Comparable<Edit> {
    @Override
    public int compareTo(Edit other) {
      return start != other.start ? start - other.start : rank.compareTo(other.rank);
    }
  }

  final CompilationUnitTree unit;
  final Source source;
  private final SourcePositions positions;
  private final List<Edit> edits = new ArrayList<>();

  Edits(CompilationUnitTree unit, Source source, SourcePositions positions) {
    this.unit = unit;
    this.source = source;
    this.positions = positions;
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** False for what the compiler has supplied, such as a call of super(). */
  boolean isWritten(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree);
  }

  long lineOf(Tree tree) {
    return unit.getLineMap().getLineNumber(Math.max(0, start(tree)));
  }

  void insert(int place, String statement) {
    edits.add(new Edit(place, place, Rank.STATEMENT, statement));
  }

  /** Makes a block of two statements, for a place where only one may stand. */
  void blockOf(String first, Tree second) {
    insert(start(second), "{" + first);
    edits.add(new Edit(end(second), end(second), Rank.CLOSING, "}"));
  }

  void passThrough(String method, Tree expression) {
    edits.add(new Edit(start(expression), start(expression), Rank.EXPRESSION, method + "("));
    edits.add(new Edit(end(expression), end(expression), Rank.CLOSING, ")"));
  }

  void replace(Tree tree, String text) {
    String lineEnds = source.text.substring(start(tree), end(tree)).replaceAll("[^\r\n]", "");
    edits.add(new Edit(start(tree), end(tree), Rank.EXPRESSION, text + lineEnds));
  }

  Source applied() {
    Collections.sort(edits);
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      text.append(source.text, done, edit.start).append(edit.text);
      done = edit.end;
    }
    return source.withText(text.append(source.text, done, source.text.length()).toString());
  }
}
