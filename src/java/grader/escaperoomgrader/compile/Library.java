package escaperoomgrader.compile;

import escaperoomgrader.Wire;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What student code may use of Java's library. Whatever is not listed here is refused. */
final class Library {
  enum Use {
    FREE,
    REFUSED,
    /** Its first argument names a file to read. */
    OPENS,
    /** Its first argument, or else its object, names a file to ask about. */
    LOOKS,
    /** Its first argument is a time to wait. */
    SLEEPS
  }

  private static final Set<String> PACKAGES =
      words(
          "processing.core java.util.function java.util.stream java.util.regex java.math"
              + " java.nio.charset java.awt.geom java.text java.time java.time.format"
              + " java.time.temporal");

  private static final Set<String> CLASSES =
      words(
          """
          java.lang.Object java.lang.String java.lang.CharSequence java.lang.StringBuilder
          java.lang.StringBuffer java.lang.AbstractStringBuilder java.lang.Math java.lang.StrictMath
          java.lang.Boolean java.lang.Character java.lang.Number java.lang.Byte java.lang.Short
          java.lang.Integer java.lang.Long java.lang.Float java.lang.Double java.lang.Enum
          java.lang.Record java.lang.Comparable java.lang.Iterable java.lang.Runnable
          java.lang.AutoCloseable java.lang.StackTraceElement
          java.util.Arrays java.util.Collections java.util.Comparator java.util.Objects
          java.util.Optional java.util.OptionalInt java.util.OptionalDouble java.util.Random
          java.util.random.RandomGenerator java.util.Locale java.util.Scanner java.util.BitSet
          java.util.StringJoiner java.util.StringTokenizer java.util.concurrent.atomic.AtomicBoolean
          java.util.concurrent.atomic.AtomicInteger java.util.concurrent.atomic.AtomicReference
          java.io.Closeable java.io.Reader java.io.BufferedReader java.io.LineNumberReader
          java.io.StringReader java.io.InputStream java.io.BufferedInputStream
          java.io.InputStreamReader java.io.FileReader java.io.FileInputStream
          java.awt.Point java.awt.Dimension java.awt.Rectangle java.awt.Shape java.awt.Color
          java.util.Date java.util.Calendar java.util.UUID java.util.logging.Level
          """);

  /** These, and all that extend them. */
  private static final Set<String> FAMILIES =
      words(
          """
          java.lang.Throwable java.util.Collection java.util.SequencedCollection java.util.Map
          java.util.Map.Entry java.util.Iterator
          """);

  private static final Map<String, Set<String>> MEMBERS =
      Map.of(
          "java.lang.System",
          words(
              "out err in lineSeparator getProperty currentTimeMillis nanoTime arraycopy"
                  + " identityHashCode"),
          "java.lang.Class",
          words("getName getSimpleName isInstance isAssignableFrom cast toString"),
          "java.lang.Thread",
          words("currentThread getName getStackTrace dumpStack"),
          "java.util.logging.Logger",
          words("getLogger getGlobal setLevel log severe warning info config fine finer finest"),
          "java.io.PrintStream",
          words("print println printf format append write flush close"),
          "java.io.File",
          words(
              "<init> separator separatorChar pathSeparator pathSeparatorChar getPath getName"
                  + " getParent getAbsolutePath getAbsoluteFile getCanonicalPath getCanonicalFile"
                  + " getParentFile toPath toString equals"),
          "java.nio.file.Path",
          words("of resolve normalize getFileName toAbsolutePath toFile toString equals"),
          "java.nio.file.Paths",
          words("get"));

  private static final Set<String> READERS =
      words("java.io.FileReader java.io.FileInputStream java.util.Scanner");
  private static final Set<String> READING =
      words("readAllLines readAllBytes readString lines newBufferedReader newInputStream");
  private static final Set<String> LOOKING =
      words("exists notExists isFile isRegularFile isDirectory canRead isReadable length size");

  private final Elements elements;
  private final Types types;

  Library(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  /** The member is a field, a method or a constructor. */
  Use useOf(Element member) {
    TypeElement owner = (TypeElement) member.getEnclosingElement();
    String type = owner.getQualifiedName().toString();
    String name = member.getSimpleName().toString();
    // To the compiler, an array's length and the word of a class literal are members too.
    if (type.equals("Array") || name.equals("class")) return Use.FREE;
    if (packageOf(owner).equals(Wire.PACKAGE)) return Use.FREE;
    if (member instanceof VariableElement field && field.getConstantValue() != null) return Use.FREE;
    // These would wait for ever, or start threads.
    if (name.equals("wait") || name.startsWith("parallel")) return Use.REFUSED;
    if (type.equals("java.lang.Thread") && name.equals("sleep")) return Use.SLEEPS;

    if (READERS.contains(type) && name.equals("<init>")) {
      String given = ((ExecutableElement) member).getParameters().get(0).asType().toString();
      boolean isPath = given.equals("java.io.File") || given.equals("java.nio.file.Path");
      return isPath || !type.equals("java.util.Scanner") ? Use.OPENS : Use.FREE;
    }
    if (type.equals("java.nio.file.Files") && READING.contains(name)) return Use.OPENS;
    boolean isAboutFiles = type.equals("java.nio.file.Files") || type.equals("java.io.File");
    if (isAboutFiles && LOOKING.contains(name)) return Use.LOOKS;

    boolean isFree =
        PACKAGES.contains(packageOf(owner))
            || CLASSES.contains(type)
            || MEMBERS.getOrDefault(type, Set.of()).contains(name)
            || isInFamily(owner);
    return isFree ? Use.FREE : Use.REFUSED;
  }

  String packageOf(Element element) {
    return elements.getPackageOf(element).getQualifiedName().toString();
  }

  /** Elsewhere in the library, even a Map or an exception may reach the system. */
  private boolean isInFamily(TypeElement type) {
    if (!List.of("java.lang", "java.util", "java.io").contains(packageOf(type))) return false;
    for (String name : FAMILIES) {
      TypeElement head = elements.getTypeElement(name);
      if (head != null && types.isSubtype(type.asType(), types.erasure(head.asType()))) return true;
    }
    return false;
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
