package escaperoomgrader.run;

/** Something wrong that the grader has seen, and can say in its own words. */
final class Fault extends Error {
  private static final long serialVersionUID = 1;

  Fault(String message) {
    super(message);
  }

  @Override
  public String toString() {
    return getMessage();
  }
}
