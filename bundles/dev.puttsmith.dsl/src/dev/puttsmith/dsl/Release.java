package dev.puttsmith.dsl;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A course made ready to export, for the command line and the workbench alike.
 *
 * @param game with a par on every hole; empty when there are errors
 * @param errors of validation and of the draft par check, in what is being exported alone
 */
public record Release(Optional<Game> game, List<Problem> errors) {
  /**
   * Checks a course.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public static Release of(CourseSource source, Progress progress) {
    Course course = source.course();
    return of(course, source.holes(), source.errors(), progress);
  }

  /** For holes that no course lists: they make a course of this name. */
  public static Release of(String name, List<HoleSource> holes, Progress progress) {
    List<Problem> errors =
        holes.stream().flatMap(hole -> hole.errors().stream()).distinct().toList();
    return of(new Course(name, name, List.of()), holes, errors, progress);
  }

  private static Release of(
      Course course, List<HoleSource> sources, List<Problem> known, Progress progress) {
    if (!known.isEmpty()) {
      return new Release(Optional.empty(), known);
    }
    List<ParReport> reports = new ArrayList<>();
    for (HoleSource source : sources) {
      reports.add(
          ParCheck.draft().run(source.hole(), new Part(progress, reports.size(), sources.size())));
    }
    return judged(course, sources, reports);
  }

  /** What follows from the par checks of the holes, one report for each. */
  static Release judged(Course course, List<HoleSource> sources, List<ParReport> reports) {
    List<Hole> holes = new ArrayList<>();
    List<Problem> errors = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      HoleSource source = sources.get(i);
      ParReport report = reports.get(i);
      List<Problem> found = source.problemsOf(report).stream().filter(Problem::isError).toList();
      errors.addAll(found);
      if (parFor(report).isEmpty() && found.isEmpty()) {
        errors.add(source.missingPar());
      }
      holes.add(source.hole().withPar(parFor(report)));
    }
    return errors.isEmpty()
        ? new Release(Optional.of(Game.of(course.withHoles(holes), presetsOf(sources))), List.of())
        : new Release(Optional.empty(), List.copyOf(errors));
  }

  private static List<Preset> presetsOf(List<HoleSource> sources) {
    return sources.stream().flatMap(hole -> hole.snapshot().presets().stream()).distinct().toList();
  }

  /** With no par declared or suggested, a known route still gives one, with a stroke to spare. */
  private static OptionalInt parFor(ParReport report) {
    return report.par().isPresent()
        ? report.par()
        : report.best().stream().mapToInt(route -> route.strokes() + 1).findFirst();
  }

  /** One hole's share of the whole progress. */
  private record Part(Progress whole, int index, int count) implements Progress {
    @Override
    public void reached(double share) {
      whole.reached((index + share) / count);
    }

    @Override
    public boolean cancelled() {
      return whole.cancelled();
    }
  }
}
