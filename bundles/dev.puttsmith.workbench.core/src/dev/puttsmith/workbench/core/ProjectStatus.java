package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.ParReport;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What validation and the par checks have found so far. */
public record ProjectStatus(Collection<Snapshot> snapshots, Map<HoleId, ParState> checks) {
  /** Read inside a watch, it is watched too. */
  public static ProjectStatus of(Workspace workspace, ParChecks checks) {
    return new ProjectStatus(workspace.snapshots().getValue().values(), checks.states().getValue());
  }

  public List<Problem> problems() {
    return Stream.of(
            snapshots.stream().flatMap(snapshot -> snapshot.problems().stream()),
            checks.values().stream().flatMap(state -> state.problems().stream()),
            snapshots.stream()
                .flatMap(snapshot -> snapshot.courses().stream())
                .flatMap(this::dipsOf))
        .flatMap(some -> some)
        .toList();
  }

  private Stream<Problem> dipsOf(CourseSource course) {
    List<ParReport> reports =
        course.holes().stream()
            .filter(any -> course.rises())
            .map(hole -> checks.getOrDefault(HoleId.of(hole), ParState.UNKNOWN))
            .filter(ParState::current)
            .flatMap(state -> state.report().stream())
            .toList();
    return reports.size() == course.holes().size()
        ? course.problemsOf(reports).stream()
        : Stream.empty();
  }

  /** The gravest problem of a hole, if it is grave enough for a mark. */
  public Optional<Severity> markOf(HoleId hole) {
    return mark(
        problem ->
            problem.file().equals(hole.file()) && problem.hole().equals(Optional.of(hole.name())));
  }

  /** The gravest problem in a file or below a folder, if it is grave enough for a mark. */
  public Optional<Severity> markOf(Path path) {
    return mark(problem -> problem.file().startsWith(path));
  }

  /** The declared par, or else the suggested one as soon as it is known. */
  public OptionalInt parOf(HoleSource source) {
    OptionalInt declared = source.hole().par();
    ParState state = checks.getOrDefault(HoleId.of(source), ParState.UNKNOWN);
    return declared.isPresent()
        ? declared
        : state.report().map(ParReport::suggestedPar).orElse(declared);
  }

  public long count(Severity severity) {
    return problems().stream().filter(problem -> problem.severity() == severity).count();
  }

  private Optional<Severity> mark(Predicate<Problem> wanted) {
    return markOf(problems().stream().filter(wanted));
  }

  /** The gravest of these, if it is grave enough for a mark. */
  public static Optional<Severity> markOf(Stream<Problem> problems) {
    return problems
        .map(Problem::severity)
        .filter(severity -> severity != Severity.INFO)
        .min(Comparator.naturalOrder());
  }
}
