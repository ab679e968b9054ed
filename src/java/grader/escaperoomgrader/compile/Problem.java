package escaperoomgrader.compile;

import java.util.List;

/** Why a file does not compile. */
record Problem(String file, long line, String message) {
  List<Object> row() {
    return List.of(file, line, message);
  }
}
