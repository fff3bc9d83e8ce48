package dev.puttsmith.workbench.core.disk;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.exchange.IoMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A listing of a project's files and their stamps, made without reading any file.
 *
 * @param members the project's own files
 * @param stamps of the members and of the other files asked about, where they exist
 * @param failure why the project's files cannot be listed
 */
public record FolderScan(List<Path> members, Map<Path, Stamp> stamps, Optional<String> failure) {
  public static final FolderScan NONE = new FolderScan(List.of(), Map.of(), Optional.empty());

  /** What changes when a file is written or replaced. */
  public record Stamp(FileTime modified, long size, Object identity) {}

  public static FolderScan of(Project project, Set<Path> others) {
    List<Path> members = List.of();
    Optional<String> failure = Optional.empty();
    try {
      members = project.files();
    } catch (IOException unlisted) {
      failure = Optional.of(IoMessages.reason(unlisted));
    }
    Map<Path, Stamp> stamps = new HashMap<>();
    Stream.concat(members.stream(), others.stream())
        .distinct()
        .forEach(file -> stampOf(file).ifPresent(stamp -> stamps.put(file, stamp)));
    return new FolderScan(members, stamps, failure);
  }

  /** The files that came, went or were written. */
  public Set<Path> changedSince(FolderScan earlier) {
    Set<Path> changed = new TreeSet<>(stamps.keySet());
    changed.addAll(earlier.stamps.keySet());
    changed.removeIf(file -> Objects.equals(stamps.get(file), earlier.stamps.get(file)));
    return changed;
  }

  private static Optional<Stamp> stampOf(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(new Stamp(facts.lastModifiedTime(), facts.size(), facts.fileKey()));
    } catch (IOException missing) {
      return Optional.empty();
    }
  }
}
