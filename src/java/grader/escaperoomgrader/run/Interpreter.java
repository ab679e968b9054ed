package escaperoomgrader.run;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;

/** Carries out instructions on Java classes. Interpreter.ts does the same for TypeScript. */
final class Interpreter {
  private static final int LONGEST_LIST = 100;

  /** The probe has the name of the class that declares the method, which may be above the type. */
  private record Watch(String name, String probe, Class<?> type, String keep) {}

  private final Mix classes;
  private final Recorder recorder;
  private final World world;
  private final Map<String, Object> objects = new LinkedHashMap<>();
  private final List<Watch> watches = new ArrayList<>();

  Interpreter(Mix classes, Recorder recorder, World world) {
    this.classes = classes;
    this.recorder = recorder;
    this.world = world;
    keep("processing", new PApplet());
  }

  /** Returns the instruction's value, as plain data. */
  Object perform(List<Object> row) throws ReflectiveOperationException, IOException {
    switch ((String) row.get(0)) {
      case "picture" -> world.setPicture(text(row, 1), (int) row.get(2), (int) row.get(3));
      case "room" -> world.setRoom(text(row, 1));
      case "mouse" -> world.setMouse((int) row.get(1), (int) row.get(2), (boolean) row.get(3));
      case "create" -> keep(text(row, 1), create(text(row, 2), argumentsIn(row)));
      case "watch" -> watch(text(row, 1), text(row, 2), text(row, 3));
      case "call" -> {
        return describe(call(text(row, 1), text(row, 2), argumentsIn(row)));
      }
      case "is" -> {
        return classes.named(text(row, 2)).isInstance(objectNamed(text(row, 1)));
      }
      case "contents" -> {
        List<Object> described = new ArrayList<>();
        for (Object item : (List<?>) objectNamed(text(row, 1))) {
          if (described.size() < LONGEST_LIST) described.add(describe(item));
        }
        return described;
      }
      default -> throw new Fault("There is no instruction " + row.get(0) + ".");
    }
    return null;
  }

  void entered(String probe, Object self) {
    for (int i = 0; i < watches.size(); i++) {
      Watch watch = watches.get(i);
      if (!watch.probe.equals(probe) || (self != null && !watch.type.isInstance(self))) continue;
      recorder.add("enter", watch.name);
      if (watch.keep != null) objects.put(watch.keep, self);
    }
  }

  private void keep(String name, Object object) {
    objects.put(name, object);
    if (object instanceof PApplet window) world.addWindow(window);
  }

  private Object create(String type, List<Object> args) throws ReflectiveOperationException {
    if (type.equals("List")) return args;
    if (type.equals("PApplet")) return new PApplet();
    Class<?> made = classes.named(type);
    if (Modifier.isAbstract(made.getModifiers())) throw new Fault(type + " must not be abstract.");
    Constructor<?> constructor = Overloads.choose(List.of(made.getDeclaredConstructors()), args);
    if (constructor == null) throw Overloads.missing(type + " has no constructor " + type, args);
    return constructor.newInstance(args.toArray());
  }

  private Object call(String owner, String name, List<Object> args)
      throws ReflectiveOperationException {
    Object self = Character.isUpperCase(owner.charAt(0)) ? null : objectNamed(owner);
    Class<?> type = self == null ? classes.named(owner) : self.getClass();
    List<Method> methods = Overloads.methodsNamed(type, name);
    // As in TypeScript, a method that takes too few arguments loses only what needs the others.
    for (int count = args.size(); count >= 0; count--) {
      Method method = Overloads.choose(methods, args.subList(0, count));
      if (method == null) continue;
      if (self == null && !Modifier.isStatic(method.getModifiers())) {
        throw new Fault(owner + "." + name + "() must be static.");
      }
      Object result = method.invoke(self, args.subList(0, count).toArray());
      return method.getReturnType() == void.class ? "void" : result;
    }
    throw Overloads.missing(type.getSimpleName() + " has no method " + name, args);
  }

  private void watch(String typeName, String name, String keep) throws ClassNotFoundException {
    Class<?> type = classes.named(typeName);
    List<Method> methods = Overloads.methodsNamed(type, name);
    if (methods.isEmpty()) throw Overloads.missing(typeName + " has no method " + name, List.of());
    String probe = methods.get(0).getDeclaringClass().getSimpleName() + "." + name;
    watches.add(new Watch(typeName + "." + name, probe, type, keep));
  }

  private Object objectNamed(String name) {
    Object object = objects.get(name);
    if (object == null) throw new Fault("There is no " + name + ": the watched method never ran.");
    return object;
  }

  private List<Object> argumentsIn(List<Object> row) {
    List<Object> values = new ArrayList<>();
    for (Object arg : row.subList(3, row.size())) {
      boolean isName = arg instanceof String text && text.startsWith("$");
      values.add(isName ? objectNamed(((String) arg).substring(1)) : arg);
    }
    return values;
  }

  private Object describe(Object value) {
    if (value == null || value instanceof Boolean || value instanceof Integer) return value;
    if (value instanceof String text) return recorder.clipped(text);
    for (Map.Entry<String, Object> entry : objects.entrySet()) {
      if (entry.getValue() == value) return "the " + entry.getKey();
    }
    return "some other object";
  }

  private static String text(List<Object> row, int index) {
    return (String) row.get(index);
  }
}
