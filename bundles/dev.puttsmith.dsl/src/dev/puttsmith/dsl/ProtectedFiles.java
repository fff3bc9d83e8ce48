package dev.puttsmith.dsl;

import dev.puttsmith.dsl.compile.ArtPaths;
import dev.puttsmith.game.MediaFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Matches the files that no output may overwrite, by whatever link they are reached: any {@code
 * .golf} file, and the art that a project names, even where that is missing.
 */
public final class ProtectedFiles implements Predicate<Path> {
  private final Set<Path> known = new HashSet<>();
  private final Set<Path> unsearched = new HashSet<>();

  /** For the project of these files. The rest of it is read only if a question needs that. */
  public ProtectedFiles(Collection<Snapshot> files) {
    files.forEach(this::add);
    files.forEach(file -> unsearched.add(ArtPaths.real(file.projectFolder())));
  }

  /** For the project in a folder, as it is saved. */
  public static ProtectedFiles in(Path folder) {
    ProtectedFiles sources = new ProtectedFiles(List.of());
    readable(folder).forEach(sources::add);
    return sources;
  }

  /** Adds files, such as those that {@link Project#consulted} gives. */
  public ProtectedFiles with(Collection<Path> files) {
    files.stream().map(ArtPaths::real).forEach(known::add);
    return this;
  }

  @Override
  public boolean test(Path file) {
    Path real = ArtPaths.real(file);
    if (Stream.of(file, real)
        .anyMatch(path -> path.toString().toLowerCase(Locale.ROOT).endsWith(".golf"))) {
      return true;
    }
    if (!known.contains(real) && MediaFormat.named(real.toString()).isPresent()) {
      for (Path folder : List.copyOf(unsearched)) {
        if (real.startsWith(folder) && real.toFile().exists() && unsearched.remove(folder)) {
          readable(folder).forEach(this::add);
        }
      }
    }
    return known.contains(real);
  }

  /** What can be read of the project in a folder, with the files that it uses. */
  static Set<Snapshot> readable(Path folder) {
    Project project = Project.at(folder);
    Set<Snapshot> files = new LinkedHashSet<>();
    try {
      project.files().forEach(file -> read(project, file, files));
    } catch (IOException beyondTheLimits) {
      // A lone file may lie in a folder that is no project, such as a home folder.
    }
    return files;
  }

  private static void read(Project project, Path file, Set<Snapshot> files) {
    try {
      Snapshot snapshot = project.snapshot(file);
      files.add(snapshot);
      for (Path used : snapshot.used()) {
        files.add(project.snapshot(used));
      }
    } catch (IOException unreadable) {
      // It names no art that we could know of.
    }
  }

  private void add(Snapshot snapshot) {
    Stream.concat(Stream.of(snapshot.file()), snapshot.art().stream())
        .map(ArtPaths::real)
        .forEach(known::add);
  }
}
