package escaperoomgrader.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the compiler, in memory. A class that is not among its sources is a stand-in. */
final class Javac {
  static final File STAND_INS = new File("stand-ins");

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager DISK =
      COMPILER.getStandardFileManager(null, null, null);

  final JavacTask task;
  /** Each source, parsed and ready to be edited. */
  final List<Edits> files = new ArrayList<>();

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

  Javac(List<Source> sources, boolean keepsNames) throws IOException {
    DISK.setLocation(StandardLocation.CLASS_PATH, List.of(new File("tools"), STAND_INS));
    DISK.setLocation(StandardLocation.SOURCE_PATH, List.of());
    List<String> options =
        List.of(
            keepsNames ? "-g" : "-g:none",
            "-proc:none",
            "-Xlint:none",
            "-Xmaxerrs",
            "1000",
            // Otherwise each + of strings is linked anew in every case.
            "-XDstringConcat=inline");
    task =
        (JavacTask)
            COMPILER.getTask(Writer.nullWriter(), new Memory(), diagnostics, options, null, sources);
    for (CompilationUnitTree unit : task.parse()) {
      Source source = sources.get(files.size());
      files.add(new Edits(unit, source, Trees.instance(task).getSourcePositions()));
    }
  }

  List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> one : diagnostics.getDiagnostics()) {
      if (one.getKind() != Diagnostic.Kind.ERROR) continue;
      String message = one.getMessage(Locale.ROOT);
      if (!(one.getSource() instanceof Source source)) throw new IllegalStateException(message);
      problems.add(new Problem(source.name, Math.max(1, one.getLineNumber()), message));
    }
    return problems;
  }

  boolean hasErrorIn(Edits file, int start, int end) {
    for (Diagnostic<? extends JavaFileObject> one : diagnostics.getDiagnostics()) {
      boolean isHere = one.getSource() == file.source && one.getKind() == Diagnostic.Kind.ERROR;
      if (isHere && one.getPosition() >= start && one.getPosition() < end) return true;
    }
    return false;
  }

  List<Source> edited() {
    List<Source> sources = new ArrayList<>();
    for (Edits file : files) sources.add(file.applied());
    return sources;
  }

  Map<String, byte[]> generate() throws IOException {
    task.generate();
    Map<String, byte[]> generated = new TreeMap<>();
    for (String name : classes.keySet()) generated.put(name, classes.get(name).toByteArray());
    return generated;
  }

  private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
    Memory() {
      super(DISK);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("class:///" + classes.size()), kind) {
        @Override
        public OutputStream openOutputStream() {
          classes.put(name, new ByteArrayOutputStream());
          return classes.get(name);
        }
      };
    }
  }
}
