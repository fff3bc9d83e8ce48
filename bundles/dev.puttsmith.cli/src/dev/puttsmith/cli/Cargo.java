package dev.puttsmith.cli;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.Roguelike;
import dev.puttsmith.dsl.Starter;
import dev.puttsmith.solver.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Selects what a command exports or serves from its PATH: the runs, or else a course, or else the holes. */
final class Cargo {
  private final Path path;
  private final Sources sources;
  private final Catalogue catalogue;

  Cargo(Path path, Sources sources, Console console) {
    this.path = path;
    this.sources = sources;
    this.catalogue = new Catalogue(sources, console);
  }

  /** Makes the choice at once, and gives the check that is still to run. */
  Function<Progress, Release> choose(Optional<String> courseName) {
    if (courseName.isEmpty()) {
      catalogue.refuseHiddenChoices();
    }
    String name = Starter.nameFor(Sources.titleOf(path));
    boolean hasHoles = !catalogue.holesIn(sources.given()).isEmpty();
    Optional<Roguelike> runs = Roguelike.in(hasHoles ? sources.given() : sources.all(), name);
    if (courseName.isEmpty() && runs.isPresent()) {
      return progress -> runs.get().release(sources.all(), progress).from(origin());
    }
    if (courseName.isPresent() || !catalogue.courses().isEmpty()) {
      CourseSource course = catalogue.course(courseName);
      String which = catalogue.courses().size() > 1 ? "#" + course.course().name() : "";
      return progress -> Release.of(course, sources.all(), progress).from(origin() + which);
    }
    catalogue.refuseSyntaxErrors();
    List<HoleSource> holes = catalogue.holes();
    if (holes.isEmpty()) {
      throw Refusal.badInput("There is no course or hole to export in " + path);
    }
    return progress ->
        Release.of(
                holes.size() == 1 ? holes.get(0).hole().name() : name,
                holes,
                sources.all(),
                progress)
            .from(origin());
  }

  /** The folder's name; for a file, that of its folder and its own. */
  private String origin() {
    Path full = path.toAbsolutePath().normalize();
    String name = Objects.toString(full.getFileName(), "");
    return Files.isDirectory(full)
        ? name
        : Objects.toString(full.getParent().getFileName(), "") + "/" + name;
  }
}
