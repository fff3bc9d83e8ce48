package dev.puttsmith.dsl;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.solver.SolverProgress;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Assembles the runs of some files into one game. The first course among those files, if there is
 * one, gives the game its title and its practice holes.
 *
 * @param name that of the game when there is no course
 */
public record RunGameAssembler(String name, List<RunSource> runs, Optional<CourseSource> practice) {
  /** Empty when the files declare no run. */
  public static Optional<RunGameAssembler> in(List<Snapshot> files, String name) {
    List<RunSource> runs = files.stream().flatMap(file -> file.runs().stream()).toList();
    Optional<CourseSource> practice =
        files.stream().flatMap(file -> file.courses().stream()).findFirst();
    return runs.isEmpty()
        ? Optional.empty()
        : Optional.of(new RunGameAssembler(name, runs, practice));
  }

  public String title() {
    return practice.map(source -> source.course().title()).orElse(name);
  }

  /** Those that are known without a par check. */
  public List<Problem> errors() {
    return Stream.concat(
            runs.stream().map(RunSource::errors), practice.map(CourseSource::errors).stream())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /**
   * Checks the runs and the practice holes.
   *
   * @param files those that were read, with all that the runs and the course use
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public CheckedGame check(List<Snapshot> files, SolverProgress progress) {
    if (!errors().isEmpty()) {
      return CheckedGame.blocked(errors());
    }
    CheckedGame holes =
        practice
            .map(course -> CheckedGame.of(course, files, progress))
            .orElseGet(() -> CheckedGame.of(name, List.of(), files, progress));
    return new CheckedGame(holes.game().map(this::withRuns), holes.errors(), holes.warnings())
        .withValidationProblems(runs.stream().map(RunSource::snapshot).toList(), files);
  }

  private Game withRuns(Game plain) {
    Rulebook rules =
        new Rulebook(
            seen(file -> file.rulebook().runs()),
            seen(file -> file.rulebook().golfers()),
            seen(file -> file.rulebook().clubs()),
            seen(file -> file.rulebook().artifacts()),
            seen(file -> file.rulebook().achievements()));
    List<Preset> presets =
        Stream.concat(seen(Snapshot::presets).stream(), plain.presets().stream())
            .distinct()
            .toList();
    return new Game(
            plain.course(), rules.runs().get(0).recipe().theme(), presets, Optional.of(rules))
        .withDeclarations(plain.declarations());
  }

  private <T> List<T> seen(Function<Snapshot, List<T>> inSight) {
    return runs.stream()
        .map(RunSource::snapshot)
        .distinct()
        .map(inSight)
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
