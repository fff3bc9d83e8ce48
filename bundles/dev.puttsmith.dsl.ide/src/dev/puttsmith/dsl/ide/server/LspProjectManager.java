package dev.puttsmith.dsl.ide.server;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.resource.XtextResource;

/**
 * The projects that an editor works on: one for each of its folders, and one for each open file
 * that lies in none of them. All of them see the texts that the editor holds.
 */
@Singleton
final class LspProjectManager {
  private record EditorText(String uri, String text, long version) {}

  private record Stamp(FileTime modified, long size) {}

  private final Map<Path, Project> byRoot = new LinkedHashMap<>();
  private final Map<Path, EditorText> open = new LinkedHashMap<>();
  private final Map<Path, Optional<Stamp>> stamps = new HashMap<>();

  /**
   * Open files that are not UTF-8 on the disk. The editor's text of one is a guess, and is not
   * used.
   */
  private final Set<Path> malformed = new HashSet<>();

  private List<Path> folders = List.of();
  private long versions;

  /** An open file keeps the editor's own spelling. */
  synchronized String uriOf(Path file) {
    return open.containsKey(file) ? open.get(file).uri() : file.toUri().toString();
  }

  synchronized void setFolders(List<Path> newFolders) {
    folders = newFolders;
    byRoot.clear();
  }

  synchronized void put(String uri, String text) {
    Path file = LenientUriExtensions.pathOf(uri);
    if (open.put(file, new EditorText(uri, text, ++versions)) == null) {
      stamps.remove(file);
    }
    byRoot.values().forEach(project -> inform(project, file));
  }

  synchronized void close(Path file) {
    open.remove(file);
    malformed.remove(file);
    byRoot.remove(file);
    byRoot.values().forEach(project -> project.forget(file));
  }

  synchronized List<Path> openFiles() {
    return List.copyOf(open.keySet());
  }

  synchronized Project of(Path file) {
    Path root =
        folders.stream()
            .filter(file::startsWith)
            .max(Comparator.comparingInt(Path::getNameCount))
            .orElse(file);
    return byRoot.computeIfAbsent(root, this::start);
  }

  /** Those that have an open file. */
  synchronized List<Project> inUse() {
    return open.keySet().stream().map(this::of).distinct().toList();
  }

  Snapshot snapshot(Path file) {
    return snapshot(of(file), file);
  }

  Snapshot snapshot(XtextResource resource) {
    return snapshot(((GolfResource) resource).file());
  }

  /** The reader may ask this manager again, so its lock is taken before the project's. */
  synchronized <T> T read(Path file, Function<GolfResource, T> reader) {
    try {
      return ((DefaultProject) of(file)).read(file, reader);
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }

  Map<String, List<TextEdit>> changesOf(Project project, List<FileEdit> edits) {
    Map<String, List<TextEdit>> changes = new TreeMap<>();
    edits.forEach(
        edit -> changes.put(uriOf(edit.file()), documentOf(project, edit.file()).editsOf(edit)));
    return changes;
  }

  static LspDocument documentOf(Project project, Path file) {
    return new LspDocument(snapshot(project, file).text());
  }

  static RuntimeException unreadable(IOException failure) {
    return GolfLanguageServer.failure("Cannot read " + failure.getMessage());
  }

  private static Snapshot snapshot(Project project, Path file) {
    try {
      return project.snapshot(file);
    } catch (IOException failure) {
      throw unreadable(failure);
    }
  }

  /** Few editors report changes on the disk, and an edit made for an old text would do harm. */
  synchronized void refreshFromDisk() {
    Set<Path> known = new HashSet<>(stamps.keySet());
    known.addAll(open.keySet());
    try {
      for (Project project : inUse()) {
        known.addAll(project.files());
      }
    } catch (IOException e) {
      System.err.println("Cannot list the project's files: " + e.getMessage());
    }
    known.forEach(this::followIfChanged);
    open.keySet().forEach(this::snapshot);
    for (Project project : inUse()) {
      project.consulted().forEach(file -> stamps.computeIfAbsent(file, LspProjectManager::stampOf));
    }
  }

  /** Whether a file that matters has come, gone or changed. It lists no folder, and so is quick. */
  synchronized boolean isStale() {
    return stamps.entrySet().stream()
        .anyMatch(known -> !known.getValue().equals(stampOf(known.getKey())));
  }

  private void followIfChanged(Path file) {
    Optional<Stamp> stamp = stampOf(file);
    if (!stamp.equals(stamps.put(file, stamp))) {
      if (open.containsKey(file) && isMalformed(file)) {
        malformed.add(file);
      } else {
        malformed.remove(file);
      }
      byRoot.values().forEach(project -> inform(project, file));
    }
  }

  private void inform(Project project, Path file) {
    if (open.containsKey(file) && !malformed.contains(file)) {
      project.put(file, open.get(file).text(), open.get(file).version());
    } else {
      project.forget(file);
    }
  }

  private Project start(Path root) {
    Project project = Project.at(root);
    open.keySet().forEach(file -> inform(project, file));
    return project;
  }

  private static boolean isMalformed(Path file) {
    try {
      if (Files.isRegularFile(file) && Files.size(file) <= SizeLimits.FILE_BYTES) {
        SourceText.decode(Files.readAllBytes(file));
      }
      return false;
    } catch (IOException failure) {
      return failure instanceof MalformedTextException;
    }
  }

  private static Optional<Stamp> stampOf(Path file) {
    try {
      return Optional.of(new Stamp(Files.getLastModifiedTime(file), Files.size(file)));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
