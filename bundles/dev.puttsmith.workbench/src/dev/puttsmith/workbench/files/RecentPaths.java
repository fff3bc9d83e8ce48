package dev.puttsmith.workbench.files;

import dev.puttsmith.workbench.core.SettingsStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The projects and files that were opened last, newest first. */
record RecentPaths(SettingsStore settings) {
  private static final String KEY = "recent";
  private static final int LONGEST = 9;

  /** Those that still exist. */
  List<Path> paths() {
    return settings.paths(KEY).stream().filter(Files::exists).toList();
  }

  void add(Path path) {
    settings.putPaths(
        KEY, Stream.concat(Stream.of(path), paths().stream()).distinct().limit(LONGEST).toList());
  }
}
