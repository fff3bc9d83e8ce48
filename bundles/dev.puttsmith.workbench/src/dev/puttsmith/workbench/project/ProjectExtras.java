package dev.puttsmith.workbench.project;

import dev.puttsmith.game.MediaFormat;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What the tree shows beside the sources: art, and folders that hold nothing yet. */
record ProjectExtras(Set<Path> art, Set<Path> folders) {
  static final ProjectExtras NONE = new ProjectExtras(Set.of(), Set.of());

  /** Entries to look at, so that a home folder that was opened does not take for ever. */
  private static final int MOST = 20_000;

  /** What cannot be read is passed over, as are hidden folders. */
  static ProjectExtras below(Path root) {
    Set<Path> art = new TreeSet<>();
    Set<Path> empty = new TreeSet<>();
    Deque<File> waiting = new ArrayDeque<>(List.of(root.toFile()));
    for (int seen = 0; seen < MOST && !waiting.isEmpty(); seen++) {
      File next = waiting.remove();
      File[] inside =
          Files.isSymbolicLink(next.toPath()) && seen > 0
              ? null
              : next.listFiles(entry -> !entry.getName().startsWith("."));
      if (inside == null) {
        if (Stream.of(MediaFormat.values())
            .flatMap(format -> format.endings().stream())
            .anyMatch(next.getName().toLowerCase(Locale.ROOT)::endsWith)) {
          art.add(next.toPath());
        }
      } else if (inside.length == 0 && seen > 0) {
        empty.add(next.toPath());
      } else {
        waiting.addAll(List.of(inside));
      }
    }
    return new ProjectExtras(art, empty);
  }
}
