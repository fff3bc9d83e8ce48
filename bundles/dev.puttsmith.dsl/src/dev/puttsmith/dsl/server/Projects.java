package dev.puttsmith.dsl.server;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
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

/**
 * The projects that an editor works on: one for each of its folders, and one for each open file
 * that lies in none of them. All of them see the texts that the editor holds.
 */
final class Projects {
  private record Open(String uri, String text, long version) {}

  private record Stamp(FileTime modified, long size) {}

  private final Map<Path, Project> byRoot = new LinkedHashMap<>();
  private final Map<Path, Open> open = new LinkedHashMap<>();
  private final Map<Path, Optional<Stamp>> stamps = new HashMap<>();
  private List<Path> folders = List.of();
  private long versions;

  /** A text that has never been saved is given a place where no file is. */
  static Path pathOf(String uri) {
    URI parsed = URI.create(uri);
    if ("file".equalsIgnoreCase(parsed.getScheme())) {
      return Path.of(URI.create(parsed.toASCIIString())).normalize();
    }
    return Path.of("/unsaved", URLEncoder.encode(uri, StandardCharsets.UTF_8) + ".golf")
        .toAbsolutePath();
  }

  /** An open file keeps the editor's own spelling. */
  synchronized String uriOf(Path file) {
    return open.containsKey(file) ? open.get(file).uri() : file.toUri().toString();
  }

  synchronized void setFolders(List<Path> newFolders) {
    folders = newFolders;
    byRoot.clear();
  }

  synchronized void put(String uri, String text) {
    Path file = pathOf(uri);
    open.put(file, new Open(uri, text, ++versions));
    byRoot.values().forEach(project -> project.put(file, text, versions));
  }

  synchronized void close(Path file) {
    open.remove(file);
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
    try {
      return of(file).snapshot(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Few editors report changes on the disk, and an edit made for an old text would do harm. */
  synchronized void lookAtDisk() {
    Set<Path> known = new HashSet<>(stamps.keySet());
    try {
      for (Project project : inUse()) {
        known.addAll(project.files());
      }
    } catch (IOException e) {
      System.err.println("Cannot list the project's files: " + e.getMessage());
    }
    known.forEach(this::forgetIfChanged);
    for (Path file : open.keySet()) {
      snapshot(file).used().stream()
          .filter(used -> !known.contains(used))
          .forEach(used -> stamps.put(used, stampOf(used)));
    }
  }

  private void forgetIfChanged(Path file) {
    Optional<Stamp> stamp = stampOf(file);
    if (!stamp.equals(stamps.put(file, stamp)) && !open.containsKey(file)) {
      byRoot.values().forEach(project -> project.forget(file));
    }
  }

  private Project start(Path root) {
    Project project = Project.at(root);
    open.forEach((file, held) -> project.put(file, held.text(), held.version()));
    return project;
  }

  private static Optional<Stamp> stampOf(Path file) {
    try {
      return Optional.of(new Stamp(Files.getLastModifiedTime(file), Files.size(file)));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
