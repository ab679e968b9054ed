package escaperoomgrader.compile;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A file, under the name of the class that it should hold. */
final class Source extends SimpleJavaFileObject {
  final String name;
  final String text;
  /** One of the seven, and not a helper. */
  final boolean isGraded;

  Source(String name, String text, boolean isGraded) {
    super(
        URI.create("source:///" + URLEncoder.encode(name, StandardCharsets.UTF_8) + ".java"),
        Kind.SOURCE);
    this.name = name;
    this.text = text;
    this.isGraded = isGraded;
  }

  Source withText(String edited) {
    return new Source(name, edited, isGraded);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
