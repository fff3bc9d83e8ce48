package org.eclipse.jface.util;

import java.util.Objects;

/** The four checks that GEF 3.2 links against. */
public final class Assert {
  private Assert() {}

  public static void isNotNull(Object value) {
    Objects.requireNonNull(value);
  }

  public static void isNotNull(Object value, String message) {
    Objects.requireNonNull(value, message);
  }

  public static boolean isTrue(boolean condition) {
    return isTrue(condition, "GEF found its own state to be wrong");
  }

  public static boolean isTrue(boolean condition, String message) {
    if (!condition) {
      throw new IllegalStateException(message);
    }
    return true;
  }
}
