package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The texts of a project, and what each {@code use} resolves to. What was read from the disk is
 * cached.
 */
final class SourceCache {
  /**
   * What a {@code use} brings.
   *
   * @param failure why some or all of it cannot be read
   */
  record UseTarget(List<ParsedFile> sources, Optional<String> failure) {}

  private final Path root;
  private final Map<Path, ParsedFile> sources = new HashMap<>();
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, Path> identities = new HashMap<>();
  private final Map<Path, Path> firstPaths = new HashMap<>();
  private final Map<Path, List<Path>> outerFolders = new HashMap<>();
  private final Set<Path> consulted = ConcurrentHashMap.newKeySet();

  SourceCache(Path root) {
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
  void invalidateFileList() {
    listings.clear();
    outerFolders.clear();
  }

  /** Notes a file that something depends on, whether it exists or not. */
  void recordDependency(Path file) {
    consulted.add(file);
  }

  /** Any thread may ask, without the project's lock. */
  Set<Path> consulted() {
    return Set.copyOf(consulted);
  }

  void put(Path file, String text, long version) {
    Path path = pathOf(file);
    ParsedFile known = sources.get(path);
    if (known == null) {
      listings.clear();
    }
    if (known == null || known.version() != version || !known.text().equals(text)) {
      sources.put(path, new ParsedFile(path, text, version));
    }
  }

  void forget(Path file) {
    sources.remove(pathOf(file));
    identities.remove(file.toAbsolutePath().normalize());
    invalidateFileList();
  }

  private boolean knows(Path file) {
    return sources.containsKey(pathOf(file));
  }

  ParsedFile source(Path file) throws IOException {
    Path path = pathOf(file);
    if (!sources.containsKey(path)) {
      recordDependency(path);
      try {
        sources.put(path, new ParsedFile(path, DiskReader.read(path), 0));
      } catch (MalformedTextException failure) {
        sources.put(path, new ParsedFile(path, failure));
      }
    }
    return sources.get(path);
  }

  /** The project's own files that can be read. */
  List<ParsedFile> ownSources() {
    return at(root).sources();
  }

  /** The folders above a file that lie outside the project, nearest first. */
  Stream<Path> foldersAbove(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(folder -> !folder.startsWith(root));
  }

  /** The readable files that lie directly in a folder. */
  List<ParsedFile> directlyIn(Path folder) {
    return read(outerFolders.computeIfAbsent(folder, DiskReader::filesIn), folder).sources();
  }

  UseTarget targetOf(MUse use) {
    if (use.getPath().isBlank()) {
      return new UseTarget(List.of(), Optional.of("name a file or a folder"));
    }
    try {
      return at(GolfResource.of(use).file().resolveSibling(use.getPath()).normalize());
    } catch (InvalidPathException e) {
      return new UseTarget(List.of(), Optional.of("this is not a possible path here"));
    }
  }

  private UseTarget at(Path path) {
    try {
      return read(knows(path) ? List.of(path) : filesAt(path), path);
    } catch (IOException e) {
      recordDependency(path);
      return new UseTarget(List.of(), Optional.of(DiskReader.reason(e)));
    }
  }

  private UseTarget read(List<Path> files, Path path) {
    List<ParsedFile> found = new ArrayList<>();
    Optional<String> failure = Optional.empty();
    for (Path file : files) {
      try {
        found.add(source(file));
      } catch (IOException e) {
        String which = file.equals(path) ? "" : file.getFileName() + ": ";
        failure = Optional.of(which + DiskReader.reason(e));
      }
    }
    return new UseTarget(found, failure);
  }

  private List<Path> filesAt(Path path) throws IOException {
    if (!listings.containsKey(path)) {
      listings.put(
          path, DiskReader.filesAt(path).stream().map(this::pathOf).distinct().sorted().toList());
    }
    return listings.get(path);
  }

  /** A file that links lead to by several paths goes by the first of them that was met. */
  private Path pathOf(Path file) {
    Path path = file.toAbsolutePath().normalize();
    return firstPaths.computeIfAbsent(
        identities.computeIfAbsent(path, DiskReader::identity), key -> path);
  }
}
