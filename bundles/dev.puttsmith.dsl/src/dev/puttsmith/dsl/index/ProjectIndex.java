package dev.puttsmith.dsl.index;

import com.google.common.collect.Streams;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.puttsmith.dsl.faults.SizeLimits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.IResourceDescriptions;

/** Follows {@code use} through the index, for as long as no file changes. It loads no model. */
public final class ProjectIndex {
  private static final String TOO_DEEP =
      "this file's uses make a chain of more than " + SizeLimits.USE_DEPTH + " files";

  private final GolfResourceSet set;
  private final SourceStore store;
  private final IResourceDescriptions descriptions;
  private final UserSearch users;
  private final Map<Path, SourceStore.Found> targets = new HashMap<>();
  private final Map<FileDescription, VisibleFiles> visible = new HashMap<>();
  private final Map<Path, List<Object>> stamps = new HashMap<>();
  private final Map<FileDescription, HashCode> settings = new HashMap<>();
  private Optional<Path> folder;
  private List<FileDescription> own;
  private List<FileDescription> all;

  ProjectIndex(
      GolfResourceSet set,
      SourceStore store,
      IResourceDescriptions descriptions,
      Optional<Path> folder) {
    this.set = set;
    this.store = store;
    this.descriptions = descriptions;
    this.folder = folder;
    users = new UserSearch(set, store, this);
  }

  /** The other direction: which courses and runs take something from a file. */
  public UserSearch users() {
    return users;
  }

  /** The project's own files that can be read. */
  public List<FileDescription> ownFiles() {
    return ownFiles(() -> {});
  }

  /** Runs a step before each file that may have to be parsed; it may throw to give up. */
  public List<FileDescription> ownFiles(Runnable step) {
    if (own == null) {
      List<FileDescription> files = new ArrayList<>();
      for (SourceFile source : store.own()) {
        step.run();
        files.add(set.describe(source));
      }
      own = List.copyOf(files);
    }
    return own;
  }

  /** The project's own files and those that they use. */
  public List<FileDescription> allFiles() {
    if (all == null) {
      all = withUsed(ownFiles().stream()).toList();
    }
    return all;
  }

  public VisibleFiles visibleFrom(FileDescription file) {
    return visible.computeIfAbsent(file, this::walk);
  }

  /** Why a path that a file uses cannot be read, if it cannot. */
  public Optional<String> failureOf(FileDescription file, String use) {
    return visibleFrom(file).failures().contains(TOO_DEEP)
        ? Optional.of(TOO_DEEP)
        : targetOf(file, use).failure();
  }

  /** Those of the project's own files, in scope or not, that declare a name. */
  public List<Path> filesDeclaring(EClass kind, String name) {
    List<FileDescription> files = ownFiles();
    return Streams.stream(descriptions.getExportedObjects(kind, QualifiedName.create(name), false))
        .map(found -> descriptions.getResourceDescription(found.getEObjectURI().trimFragment()))
        .map(FileDescription.class::cast)
        .distinct()
        .filter(files::contains)
        .map(FileDescription::path)
        .sorted()
        .toList();
  }

  /** The first file that declares a name, among the project's own and those that they use. */
  public Optional<Path> homeOf(EClass kind, String name) {
    return allFiles().stream()
        .filter(file -> file.declares(kind, name))
        .map(FileDescription::path)
        .findFirst();
  }

  /** The folder that was opened. Holes and pieces that are opened alone get their course's. */
  public Path projectFolder(FileDescription file) {
    if (folder.isEmpty()) {
      folder = store.root().map(this::folderAround);
    }
    return folder.orElseGet(() -> file.path().toAbsolutePath().getParent());
  }

  /**
   * A digest of all that a file sees, but for the text of holes and pieces. While it stays the
   * same, so do the physics, tiles, presets, themes and art that are in its scope.
   */
  HashCode settingsSeenFrom(FileDescription file) {
    return settings.computeIfAbsent(file, this::digest);
  }

  /** These files and those that they use, each once. */
  Stream<FileDescription> withUsed(Stream<FileDescription> files) {
    return files.flatMap(file -> visibleFrom(file).files().stream()).distinct();
  }

  private Path folderAround(Path root) {
    Path opened = Files.isDirectory(root) ? root : root.getParent();
    return ownFiles().stream()
        .flatMap(users::above)
        .map(user -> user.path().getParent())
        .filter(opened::startsWith)
        .max(Comparator.comparingInt(Path::getNameCount))
        .orElse(opened);
  }

  private HashCode digest(FileDescription file) {
    Hasher hasher = Hashing.murmur3_128().newHasher();
    visibleFrom(file).failures().forEach(hasher::putUnencodedChars);
    for (FileDescription each : visibleFrom(file).files()) {
      hasher.putBytes(each.settings().asBytes());
      for (Path art : each.art()) {
        store.consult(art);
        hasher.putUnencodedChars(stamps.computeIfAbsent(art, DiskReader::stamp).toString());
      }
    }
    return hasher.hash();
  }

  /** Breadth first. A file whose uses lead through too many others in a row sees none of them. */
  private VisibleFiles walk(FileDescription start) {
    List<FileDescription> reached = new ArrayList<>(List.of(start));
    Set<FileDescription> seen = new HashSet<>(reached);
    List<String> failures = new ArrayList<>();
    int depth = 0;
    int endOfDepth = 1;
    for (int i = 0; i < reached.size(); i++) {
      if (i == endOfDepth) {
        endOfDepth = reached.size();
        if (++depth >= SizeLimits.USE_DEPTH) {
          return new VisibleFiles(List.of(start), List.of(TOO_DEEP));
        }
      }
      for (String use : reached.get(i).uses()) {
        SourceStore.Found target = targetOf(reached.get(i), use);
        target.failure().ifPresent(failures::add);
        target.sources().stream().map(set::describe).filter(seen::add).forEach(reached::add);
      }
    }
    return new VisibleFiles(reached, failures);
  }

  private SourceStore.Found targetOf(FileDescription file, String use) {
    String failure = use.isBlank() ? "name a file or a folder" : "this is not a possible path here";
    return file.source()
        .resolve(use)
        .map(path -> targets.computeIfAbsent(path, store::at))
        .orElseGet(() -> new SourceStore.Found(List.of(), Optional.of(failure)));
  }
}
