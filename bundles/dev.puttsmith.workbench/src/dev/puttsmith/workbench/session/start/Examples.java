package dev.puttsmith.workbench.session.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Gives a new user examples of their own to change. */
final class Examples {
  private Examples() {}

  /** A copy that is already there is kept. A new one appears whole or not at all. */
  static Path copy(Path examples, Path into) throws IOException {
    Path copy = into.resolve(examples.getFileName());
    if (Files.isDirectory(copy)) {
      return copy;
    }
    try (Stream<Path> entries = Files.walk(examples)) {
      Path unfinished = Files.createTempDirectory(Files.createDirectories(into), ".copy");
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path target = unfinished.resolve(examples.relativize(entry));
        Files.createDirectories(target.getParent());
        // Not Files.copy: the installed examples may be read-only, and these must not be.
        Files.write(target, Files.readAllBytes(entry));
      }
      return Files.move(unfinished, copy);
    }
  }
}
