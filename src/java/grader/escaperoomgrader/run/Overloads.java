package escaperoomgrader.run;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Finds the method or constructor that a call from another of the seven classes would reach. */
final class Overloads {
  private Overloads() {}

  /** The nearest class's come first. */
  static List<Method> methodsNamed(Class<?> type, String name) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) && !method.isBridge()) methods.add(method);
      }
    }
    return methods;
  }

  /** The one that fits best, ready to be called, or null if none fits. */
  static <T extends Executable> T choose(List<T> candidates, List<Object> args) {
    T best = null;
    int bestFit = 0;
    for (T candidate : candidates) {
      Class<?>[] types = candidate.getParameterTypes();
      if (Modifier.isPrivate(candidate.getModifiers()) || types.length != args.size()) continue;
      int fit = 1;
      for (int i = 0; i < types.length; i++) fit *= fitOf(args.get(i), types[i]);
      if (fit <= bestFit) continue;
      best = candidate;
      bestFit = fit;
    }
    if (best != null) best.setAccessible(true);
    return best;
  }

  static Fault missing(String words, List<Object> args) {
    StringJoiner types = new StringJoiner(", ", "(", ")");
    for (Object arg : args) {
      types.add(arg == null ? "null" : arg instanceof Integer ? "int" : arg.getClass().getSimpleName());
    }
    return new Fault(words + types + " that other classes can call.");
  }

  /** 0 is no fit, and 2 the best. A null is a missing message, where it could be either. */
  private static int fitOf(Object arg, Class<?> type) {
    if (arg == null) return type.isPrimitive() ? 0 : type == String.class ? 2 : 1;
    if (type == arg.getClass()) return 2;
    if (type == int.class) return arg instanceof Integer ? 2 : 0;
    if (type == long.class || type == float.class) return arg instanceof Integer ? 1 : 0;
    if (type == double.class) return arg instanceof Number ? 1 : 0;
    if (type == boolean.class) return arg instanceof Boolean ? 2 : 0;
    return type.isInstance(arg) ? 1 : 0;
  }
}
