package dev.puttsmith.dsl;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DeclaredProperties;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A course that has been checked for export, for the command line and the workbench alike.
 *
 * @param game with a par on every hole; empty when there are errors
 * @param errors of validation and of the draft par check, in what is being exported alone
 * @param warnings likewise; none while there are errors
 */
public record CheckedGame(Optional<Game> game, List<Problem> errors, List<Problem> warnings) {
  public static CheckedGame blocked(List<Problem> errors) {
    return new CheckedGame(Optional.empty(), List.copyOf(errors), List.of());
  }

  /**
   * Checks a course.
   *
   * @param files those that were read, with all that the course uses
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public static CheckedGame of(CourseSource source, List<Snapshot> files, SolverProgress progress) {
    CheckedGame checked =
        of(source.course(), source.holes(), source.errors(), progress)
            .withValidationProblems(List.of(source.snapshot()), files);
    return checked.game.isEmpty()
        ? checked
        : new CheckedGame(
            checked.game,
            checked.errors,
            warningsAmong(
                Stream.concat(
                    checked.warnings.stream(), riseProblems(source, ParCheck.draft()).stream())));
  }

  /** For holes that no course lists: they make a course of this name. */
  public static CheckedGame of(
      String name, List<HoleSource> holes, List<Snapshot> files, SolverProgress progress) {
    List<Problem> errors =
        holes.stream().flatMap(hole -> hole.errors().stream()).distinct().toList();
    return of(new Course(name, name, List.of()), holes, errors, progress)
        .withValidationProblems(holes.stream().map(HoleSource::snapshot).toList(), files);
  }

  /**
   * Where a course does not rise as it means to. It checks the holes, unless the cache has them.
   */
  public static List<Problem> riseProblems(CourseSource source, ParCheck check) {
    return source.rises() && source.holes().stream().allMatch(HoleSource::playable)
        ? source.problemsOf(
            source.holes().stream()
                .map(hole -> check.run(hole.hole(), SolverProgress.NONE))
                .toList())
        : List.of();
  }

  /** With this {@link Game#origin}. */
  public CheckedGame withOrigin(String origin) {
    return new CheckedGame(game.map(made -> made.withOrigin(origin)), errors, warnings);
  }

  /**
   * With the properties of these files and those they use, and what validation found in the parts
   * that it holds.
   */
  CheckedGame withValidationProblems(List<Snapshot> roots, List<Snapshot> files) {
    if (game.isEmpty()) {
      return this;
    }
    List<Problem> found = new ExportScope(game.get()).problems(roots, files);
    // Other errors have been judged by what they spoil. This one would silently cost the art.
    List<Problem> outside =
        found.stream()
            .filter(problem -> problem.code().equals(ProblemCode.ART_OUTSIDE.code()))
            .toList();
    List<DeclaredProperties> declared =
        Stream.concat(
                game.get().declarations().stream(),
                roots.stream().flatMap(root -> root.properties().stream()))
            .distinct()
            .toList();
    return outside.isEmpty()
        ? new CheckedGame(
            game.map(made -> made.withDeclarations(declared)),
            errors,
            warningsAmong(Stream.concat(found.stream(), warnings.stream())))
        : blocked(outside);
  }

  private static CheckedGame of(
      Course course, List<HoleSource> sources, List<Problem> known, SolverProgress progress) {
    if (!known.isEmpty()) {
      return blocked(known);
    }
    List<ParReport> reports = new ArrayList<>();
    for (HoleSource source : sources) {
      reports.add(
          ParCheck.draft().run(source.hole(), progress.part(reports.size(), sources.size())));
    }
    return fromParReports(course, sources, reports);
  }

  /** What follows from the par checks of the holes, one report for each. */
  static CheckedGame fromParReports(
      Course course, List<HoleSource> sources, List<ParReport> reports) {
    List<Hole> holes = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      HoleSource source = sources.get(i);
      ParReport report = reports.get(i);
      List<Problem> found = source.problemsOf(report);
      problems.addAll(found);
      if (report.par().isEmpty() && found.stream().noneMatch(Problem::isError)) {
        problems.add(source.missingPar());
      }
      holes.add(source.hole().withPar(report.par()));
    }
    List<Problem> errors = problems.stream().filter(Problem::isError).toList();
    return errors.isEmpty()
        ? new CheckedGame(
            Optional.of(Game.of(course.withHoles(holes), presetsOf(sources))),
            List.of(),
            warningsAmong(problems.stream()))
        : blocked(errors);
  }

  private static List<Problem> warningsAmong(Stream<Problem> problems) {
    return problems.filter(problem -> problem.severity() == Severity.WARNING).distinct().toList();
  }

  private static List<Preset> presetsOf(List<HoleSource> sources) {
    return sources.stream().flatMap(hole -> hole.snapshot().presets().stream()).distinct().toList();
  }
}
