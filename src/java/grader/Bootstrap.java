import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * Is run from source, with javac's arguments. It compiles the grader's Java into tools/, and then
 * becomes the compile server, whose compiler is by then warm.
 */
public final class Bootstrap {
  private Bootstrap() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, args) != 0) System.exit(1);
    try (URLClassLoader tools = new URLClassLoader(new URL[] {Path.of("tools").toUri().toURL()})) {
      tools.loadClass("escaperoomgrader.compile.Server").getMethod("serve").invoke(null);
    }
  }
}
