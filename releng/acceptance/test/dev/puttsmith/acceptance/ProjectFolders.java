package dev.puttsmith.acceptance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Whole folders, for tests that need a project of their own. */
public final class ProjectFolders {
  private ProjectFolders() {}

  /** Copies one of the examples, and returns the copy. */
  public static Path copyExample(String name, Path copy) {
    Path example = PackagedProduct.HOME.resolve("examples").resolve(name);
    try (Stream<Path> files = Files.walk(example)) {
      Files.createDirectories(copy);
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, copy.resolve(example.relativize(file)));
      }
      return copy;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Writes a file, and the folders above it. */
  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
