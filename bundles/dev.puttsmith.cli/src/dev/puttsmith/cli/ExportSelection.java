package dev.puttsmith.cli;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.RunGameAssembler;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.solver.SolverProgress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Selects what a command exports or serves from its PATH: the runs, or else a course, or else the
 * holes.
 */
final class ExportSelection {
  private final Path path;
  private final CommandSources sources;
  private final SourceSelector selector;

  ExportSelection(Path path, CommandSources sources, CommandConsole console) {
    this.path = path;
    this.sources = sources;
    this.selector = new SourceSelector(sources, console);
  }

  /** Makes the choice at once, and gives the check that is still to run. */
  Function<SolverProgress, CheckedGame> choose(Optional<String> courseName) {
    if (courseName.isEmpty()) {
      selector.refuseHiddenChoices();
    }
    String name = StarterText.nameFor(CommandSources.titleOf(path));
    boolean hasHoles = !selector.holesIn(sources.given()).isEmpty();
    Optional<RunGameAssembler> runs =
        RunGameAssembler.in(hasHoles ? sources.given() : sources.all(), name);
    if (courseName.isEmpty() && runs.isPresent()) {
      return progress -> runs.get().check(sources.all(), progress).withOrigin(origin());
    }
    if (courseName.isPresent() || !selector.courses().isEmpty()) {
      CourseSource course = selector.course(courseName);
      String which = selector.courses().size() > 1 ? "#" + course.course().name() : "";
      return progress ->
          CheckedGame.of(course, sources.all(), progress).withOrigin(origin() + which);
    }
    selector.refuseSyntaxErrors();
    List<HoleSource> holes = selector.holes();
    if (holes.isEmpty()) {
      throw CommandException.badInput("There is no course or hole to export in " + path);
    }
    return progress ->
        CheckedGame.of(
                holes.size() == 1 ? holes.get(0).hole().name() : name,
                holes,
                sources.all(),
                progress)
            .withOrigin(origin());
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
