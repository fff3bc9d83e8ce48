package dev.puttsmith.workbench.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A user's project, settings and unsaved work as version 0.1.0 stored them. Every later version
 * must open them whole, so they are never written again.
 */
public final class ReleasedFiles {
  private static final Path STORED =
      Path.of(
          System.getProperty("puttsmith.home"),
          "bundles/dev.puttsmith.workbench.core/test/released/0.1.0");
  private static final String STORED_HOME = "/home/designer/";

  private ReleasedFiles() {}

  /**
   * Lays them out as a {@link HeadlessWorkbench} does, with the paths in them leading to the new
   * place.
   */
  public static void copyTo(Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(STORED)) {
      for (Path file : entries.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(STORED.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.writeString(
            copy,
            Files.readString(file)
                .replace("file://" + STORED_HOME, folder.toUri().toString())
                .replace(STORED_HOME, folder + "/"));
      }
    }
  }

  public static SettingsStore settingsIn(Path folder) throws IOException {
    copyTo(folder);
    return new SettingsStore(folder.resolve("settings/settings.properties"));
  }
}
