package dev.puttsmith.dsl.index;

import dev.puttsmith.dsl.MalformedTextException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The texts of a project: those that editors gave, and those that were read from the disk. */
public final class SourceStore {
  /**
   * The texts at a file or below a folder.
   *
   * @param failure why some or all of them cannot be read
   */
  record Found(List<SourceFile> sources, Optional<String> failure) {}

  private final Optional<Path> root;
  private final Map<Path, SourceFile> sources = new HashMap<>();
  private final Set<Path> given = new TreeSet<>();
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, Path> identities = new ConcurrentHashMap<>();
  private final Map<Path, Path> firstPaths = new ConcurrentHashMap<>();
  private final Map<Path, List<Path>> outerFolders = new HashMap<>();
  private final Set<Path> consulted = ConcurrentHashMap.newKeySet();
  private final Set<Path> changed = new HashSet<>();
  private boolean relisted;

  /** Without a root, the project's own files are those that it is given. */
  public SourceStore(Optional<Path> root) {
    this.root = root;
  }

  Optional<Path> root() {
    return root;
  }

  /** The project's own files as they are on the disk now. Any thread may ask. */
  public List<Path> listOwnFiles() throws IOException {
    return list(root.orElseThrow());
  }

  /** Whether a text or a listing may have changed since {@link #takeChanged}. */
  boolean hasChanged() {
    return relisted || !changed.isEmpty();
  }

  /** The files whose texts were replaced or forgotten since the last call. */
  List<Path> takeChanged() {
    List<Path> taken = List.copyOf(changed);
    changed.clear();
    relisted = false;
    return taken;
  }

  /** Has the disk asked again which files there are. */
  public void invalidateListings() {
    relisted = true;
    listings.clear();
    outerFolders.clear();
  }

  /** Notes a file that something depends on, whether it exists or not. */
  void consult(Path file) {
    consulted.add(file);
  }

  /** The files that were read or looked for. Any thread may ask. */
  public Set<Path> consulted() {
    return Set.copyOf(consulted);
  }

  /** Gives a file a text in place of that on the disk. */
  public void put(Path file, String text, long version) {
    Path path = pathOf(file);
    SourceFile known = sources.get(path);
    if (known == null || known.version() != version || !known.text().equals(text)) {
      put(new SourceFile(path, text, version));
    }
  }

  void put(SourceFile source) {
    Path path = pathOf(source.path());
    given.add(path);
    changed.add(path);
    if (sources.put(path, source) == null) {
      listings.clear();
    }
  }

  /** Has a file read from the disk when it is next needed. */
  public void forget(Path file) {
    changed.add(pathOf(file));
    sources.remove(pathOf(file));
    given.remove(pathOf(file));
    identities.remove(file.toAbsolutePath().normalize());
    invalidateListings();
  }

  SourceFile source(Path file) throws IOException {
    Path path = pathOf(file);
    if (!sources.containsKey(path)) {
      consult(path);
      try {
        sources.put(path, new SourceFile(path, DiskReader.read(path), 0));
      } catch (MalformedTextException failure) {
        sources.put(path, new SourceFile(path, failure));
      }
    }
    return sources.get(path);
  }

  /** The project's own files that can be read. */
  List<SourceFile> own() {
    return root.map(path -> at(path).sources()).orElseGet(this::given);
  }

  boolean isGiven(Path path) {
    return given.contains(path);
  }

  /** Those that were {@link #put}, wherever they lie. */
  List<SourceFile> given() {
    return given.stream().map(sources::get).toList();
  }

  /** The folders above a file that lie outside the project, nearest first. */
  Stream<Path> foldersAbove(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(folder -> !root.map(folder::startsWith).orElse(true));
  }

  /** The readable files that lie directly in a folder. */
  List<SourceFile> directlyIn(Path folder) {
    return read(outerFolders.computeIfAbsent(folder, DiskReader::filesIn), folder).sources();
  }

  Found at(Path path) {
    try {
      return read(sources.containsKey(pathOf(path)) ? List.of(path) : filesAt(path), path);
    } catch (IOException e) {
      consult(path);
      return new Found(List.of(), Optional.of(DiskReader.reason(e)));
    }
  }

  private List<Path> filesAt(Path path) throws IOException {
    if (!listings.containsKey(path)) {
      listings.put(path, list(path));
    }
    return listings.get(path);
  }

  private List<Path> list(Path path) throws IOException {
    return DiskReader.filesAt(path).stream().map(this::pathOf).distinct().sorted().toList();
  }

  /** A file that links lead to by several paths goes by the first of them that was met. */
  Path pathOf(Path file) {
    Path path = file.toAbsolutePath().normalize();
    return firstPaths.computeIfAbsent(
        identities.computeIfAbsent(path, DiskReader::identity), key -> path);
  }

  private Found read(List<Path> files, Path path) {
    List<SourceFile> found = new ArrayList<>();
    Optional<String> failure = Optional.empty();
    for (Path file : files) {
      try {
        found.add(source(file));
      } catch (IOException e) {
        String which = file.equals(path) ? "" : file.getFileName() + ": ";
        failure = Optional.of(which + DiskReader.reason(e));
      }
    }
    return new Found(found, failure);
  }
}
