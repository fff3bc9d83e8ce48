package dev.puttsmith.exchange;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Reads the style sheets and scripts that are packaged beside our classes. */
public final class ClasspathResources {
  private ClasspathResources() {}

  public static String text(Class<?> neighbour, String name) {
    try (InputStream content = neighbour.getResourceAsStream(name)) {
      return new String(content.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
