package escaperoomgrader.run;

import escaperoomgrader.Wire;
import java.util.List;
import java.util.Map;

/** The student's classes and the stand-ins, loaded afresh so that no static field lasts. */
final class Mix extends ClassLoader {
  private final Map<String, byte[]> own;
  private final Map<String, byte[]> standIns;
  private final List<Object> replaced;

  Mix(Map<String, byte[]> own, Map<String, byte[]> standIns, List<Object> replaced) {
    this.own = own;
    this.standIns = standIns;
    this.replaced = replaced;
  }

  Class<?> named(String name) throws ClassNotFoundException {
    return loadClass(Wire.PACKAGE + "." + name);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(Wire.PACKAGE + ".")) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    String shortName = name.substring(Wire.PACKAGE.length() + 1);
    boolean isOwn = own.containsKey(name) && !replaced.contains(shortName);
    byte[] code = (isOwn ? own : standIns).get(name);
    if (code == null) throw new ClassNotFoundException(shortName);
    return defineClass(name, code, 0, code.length);
  }
}
