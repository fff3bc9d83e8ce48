package dev.puttsmith.cli;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that a command's PATH arguments stand for, each read once, under the names the user
 * knows.
 */
final class CommandSources {
  /** By real path, so that two names for one file make one entry. */
  private final Map<Path, Snapshot> files = new LinkedHashMap<>();

  private final Map<Path, String> names = new HashMap<>();
  private final Map<Path, Project> projects = new LinkedHashMap<>();
  private final List<Snapshot> given;

  private CommandSources(List<Path> paths) {
    // Folders first: a file that is read with its folder sees all the courses and pieces there.
    for (Path path : paths.stream().sorted(Comparator.comparing(Files::isRegularFile)).toList()) {
      projects.putIfAbsent(path, open(path));
    }
    projects.forEach(
        (path, project) -> filesOf(project, path).forEach(file -> read(project, path, file)));
    given = List.copyOf(files.values());
    projects.forEach(this::readUsed);
  }

  static CommandSources at(List<Path> paths) {
    return new CommandSources(paths);
  }

  /** The files that the PATHs name. */
  List<Snapshot> given() {
    return given;
  }

  /** Those, and then the files that they use. */
  List<Snapshot> all() {
    return List.copyOf(files.values());
  }

  /** Every file that was read or looked for, whether it exists or not. */
  List<Path> consulted() {
    return projects.values().stream().flatMap(project -> project.consulted().stream()).toList();
  }

  /** Theirs, and those errors of a course above them that keep a hole from being played. */
  List<Problem> problems() {
    Set<Path> read = all().stream().map(Snapshot::file).collect(Collectors.toSet());
    return Stream.concat(
            all().stream().flatMap(file -> file.problems().stream()),
            all().stream()
                .flatMap(file -> file.errorsElsewhere().stream())
                .filter(error -> !read.contains(error.file()))
                .distinct())
        .toList();
  }

  List<Problem> errors() {
    return problems().stream().filter(Problem::isError).toList();
  }

  String nameOf(Path file) {
    return names.getOrDefault(file, file.toString());
  }

  /** What to call the content of a PATH that gives itself no title. */
  static String titleOf(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return Objects.toString(name, "Course").replaceFirst("\\.golf$", "");
  }

  private static Project open(Path path) {
    try {
      Files.readAttributes(path, BasicFileAttributes.class);
      return Project.at(path);
    } catch (IOException failure) {
      throw CommandException.cannot("read", path, failure);
    }
  }

  private static List<Path> filesOf(Project project, Path path) {
    try {
      List<Path> found = project.files();
      if (found.isEmpty()) {
        throw CommandException.usageError("There is no .golf file in " + path);
      }
      return found;
    } catch (IOException failure) {
      throw unreadable(path, path.toString(), failure);
    }
  }

  private void readUsed(Path path, Project project) {
    for (Path file : filesOf(project, path)) {
      read(project, path, file).used().forEach(used -> read(project, path, used));
    }
  }

  private Snapshot read(Project project, Path path, Path file) {
    try {
      Path real = file.toRealPath();
      if (!files.containsKey(real)) {
        files.put(real, project.snapshot(file));
        names.put(file, nameFrom(path, file));
        files
            .get(real)
            .errorsElsewhere()
            .forEach(error -> names.putIfAbsent(error.file(), nameFrom(path, error.file())));
      }
      Snapshot snapshot = files.get(real);
      names.putIfAbsent(file, nameOf(snapshot.file()));
      return snapshot;
    } catch (IOException failure) {
      throw unreadable(path, nameFrom(path, file), failure);
    }
  }

  private static CommandException unreadable(Path path, String name, IOException failure) {
    return failure instanceof FileSystemException known && known.getFile() != null
        ? CommandException.cannot("read", nameFrom(path, Path.of(known.getFile())), failure)
        : CommandException.cannot("read", name, failure);
  }

  /** The way to a file that starts as the user's PATH does. */
  private static String nameFrom(Path path, Path file) {
    Path start = path.toAbsolutePath().normalize();
    Path target = file.toAbsolutePath().normalize();
    Path way = path.resolve(start.relativize(target));
    return (target.startsWith(start) ? way : way.normalize()).toString();
  }
}
