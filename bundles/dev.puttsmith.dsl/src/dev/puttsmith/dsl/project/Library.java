package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.Use;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The texts of a project, and what each {@code use} leads to. It remembers what the disk said. */
final class Library {
  /**
   * What a {@code use} brings.
   *
   * @param failure why some or all of it cannot be read
   */
  record Target(List<Source> sources, Optional<String> failure) {}

  private final Path root;
  private final Map<Path, Source> sources = new HashMap<>();
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, Path> identities = new HashMap<>();
  private final Map<Path, Path> firstPaths = new HashMap<>();

  Library(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /** The project's own files, as they were when the disk was last asked. */
  List<Path> files() throws IOException {
    return filesAt(root);
  }

  /** The folder that was opened, or the one that holds the file that was. */
  Path folder() {
    return Files.isDirectory(root) ? root : root.getParent();
  }

  /** Has the disk asked again which files there are. */
  void relist() {
    listings.clear();
  }

  void put(Path file, String text, long version) {
    Path path = pathOf(file);
    Source known = sources.get(path);
    if (known == null) {
      listings.clear();
    }
    if (known == null || known.version() != version || !known.text().equals(text)) {
      sources.put(path, new Source(path, text, version));
    }
  }

  void forget(Path file) {
    sources.remove(pathOf(file));
    identities.remove(file.toAbsolutePath().normalize());
    listings.clear();
  }

  private boolean knows(Path file) {
    return sources.containsKey(pathOf(file));
  }

  Source source(Path file) throws IOException {
    Path path = pathOf(file);
    if (!sources.containsKey(path)) {
      sources.put(path, new Source(path, Disk.read(path), 0));
    }
    return sources.get(path);
  }

  /** The project's own files that can be read. */
  List<Source> own() {
    return at(root).sources();
  }

  Target targetOf(Use use) {
    if (use.getPath().isBlank()) {
      return new Target(List.of(), Optional.of("name a file or a folder"));
    }
    try {
      return at(GolfResource.of(use).file().resolveSibling(use.getPath()).normalize());
    } catch (InvalidPathException e) {
      return new Target(List.of(), Optional.of("this is not a possible path here"));
    }
  }

  private Target at(Path path) {
    List<Path> files;
    try {
      files = knows(path) ? List.of(path) : filesAt(path);
    } catch (IOException e) {
      return new Target(List.of(), Optional.of(Disk.reason(e)));
    }
    List<Source> found = new ArrayList<>();
    Optional<String> failure = Optional.empty();
    for (Path file : files) {
      try {
        found.add(source(file));
      } catch (IOException e) {
        String which = file.equals(path) ? "" : file.getFileName() + ": ";
        failure = Optional.of(which + Disk.reason(e));
      }
    }
    return new Target(found, failure);
  }

  private List<Path> filesAt(Path path) throws IOException {
    if (!listings.containsKey(path)) {
      listings.put(
          path, Disk.filesAt(path).stream().map(this::pathOf).distinct().sorted().toList());
    }
    return listings.get(path);
  }

  /** A file that links lead to by several paths goes by the first of them that was met. */
  private Path pathOf(Path file) {
    Path path = file.toAbsolutePath().normalize();
    return firstPaths.computeIfAbsent(
        identities.computeIfAbsent(path, Disk::identity), key -> path);
  }
}
