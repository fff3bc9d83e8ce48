package dev.puttsmith.workbench.core.start;

import dev.puttsmith.exchange.FileMover;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.core.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Copies the installed examples to a folder where the user can change them.
 *
 * @param installed the folder of each example; a new user begins with the first
 * @param into where the copies are kept
 */
public record ExampleInstaller(List<Path> installed, Path into) {
  private static final List<String> NAMES = List.of("impossible", "roguelike", "garden", "puzzles");

  /** Those that came with the product. */
  public static ExampleInstaller of(UserFolders folders) {
    Path examples = Path.of(System.getProperty("puttsmith.home", ""), "examples");
    return new ExampleInstaller(NAMES.stream().map(examples::resolve).toList(), folders.data());
  }

  /** Copies them all, and returns the copy of the first. */
  Path copyAll() throws IOException {
    for (Path example : installed) {
      copy(example);
    }
    return copy(installed.get(0));
  }

  /** A copy that is already there is kept. A new one appears whole or not at all. */
  public Path copy(Path example) throws IOException {
    Path copy = into.resolve(example.getFileName());
    if (Files.isDirectory(copy)) {
      return copy;
    }
    try (Stream<Path> entries = Files.walk(example)) {
      Path unfinished = Files.createTempDirectory(Files.createDirectories(into), ".copy");
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path target = unfinished.resolve(example.relativize(entry));
        Files.createDirectories(target.getParent());
        // Not Files.copy: the installed examples may be read-only, and these must not be.
        Files.write(target, Files.readAllBytes(entry));
      }
      return FileMover.move(unfinished, copy);
    }
  }

  /** What to tell the user of a copy that failed. */
  public String excuse(IOException failure) {
    return "Cannot copy the examples to %s: %s.".formatted(into, IoMessages.reason(failure));
  }
}
