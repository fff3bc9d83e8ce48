package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunGameAssembler;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that can be exported: the runs, a course, or the holes that no course lists.
 *
 * @param key names it in the settings
 * @param errors those that are known without a par check
 */
record ExportSubject(
    String key, String label, List<Problem> errors, Function<SolverProgress, CheckedGame> release) {
  static List<ExportSubject> in(Path root, Collection<Snapshot> snapshots) {
    List<Snapshot> own = snapshots.stream().filter(file -> file.file().startsWith(root)).toList();
    List<CourseSource> courses = own.stream().flatMap(file -> file.courses().stream()).toList();
    Set<HoleId> listed =
        courses.stream()
            .flatMap(course -> course.holes().stream())
            .map(HoleId::of)
            .collect(Collectors.toSet());
    List<HoleSource> loose =
        own.stream()
            .flatMap(file -> file.holes().stream())
            .filter(hole -> !listed.contains(HoleId.of(hole)))
            .toList();
    List<Snapshot> files = List.copyOf(snapshots);
    List<ExportSubject> subjects = new ArrayList<>();
    RunGameAssembler.in(own, StarterText.nameFor(UiTexts.nameOf(root)))
        .ifPresent(runs -> subjects.add(of(root, runs, files)));
    courses.forEach(course -> subjects.add(of(root, course, courses.size() > 1, files)));
    if (!loose.isEmpty()) {
      // With no course to say what belongs, a file that does not parse may be hiding a hole.
      Stream<Snapshot> unread =
          own.stream().filter(file -> courses.isEmpty() && file.hasSyntaxError());
      subjects.add(of(root, loose, unread.flatMap(file -> file.problems().stream()), files));
    }
    return subjects;
  }

  private static ExportSubject of(Path root, RunGameAssembler game, List<Snapshot> files) {
    return new ExportSubject(
        "runs",
        game.title() + " (" + NumberWording.count(game.runs().size(), "run") + ")",
        game.errors(),
        progress -> game.check(files, progress).withOrigin(UiTexts.nameOf(root)));
  }

  private static ExportSubject of(
      Path root, CourseSource source, boolean oneOfSeveral, List<Snapshot> files) {
    Course course = source.course();
    String origin = UiTexts.nameOf(root) + (oneOfSeveral ? "#" + course.name() : "");
    return new ExportSubject(
        UiTexts.from(root, source.snapshot().file()) + "#" + course.name(),
        course.title() + " (" + NumberWording.count(course.holes().size(), "hole") + ")",
        source.errors(),
        progress -> CheckedGame.of(source, files, progress).withOrigin(origin));
  }

  private static ExportSubject of(
      Path root, List<HoleSource> holes, Stream<Problem> syntax, List<Snapshot> files) {
    String name =
        holes.size() == 1 ? holes.get(0).hole().name() : StarterText.nameFor(UiTexts.nameOf(root));
    List<Problem> errors =
        Stream.concat(syntax, holes.stream().flatMap(ExportSubject::problemsOf))
            .filter(problem -> problem.severity() == Severity.ERROR)
            .distinct()
            .toList();
    return new ExportSubject(
        "holes",
        NumberWording.count(holes.size(), "hole") + " in no course",
        errors,
        progress -> CheckedGame.of(name, holes, files, progress).withOrigin(UiTexts.nameOf(root)));
  }

  private static Stream<Problem> problemsOf(HoleSource source) {
    return source.snapshot().problems().stream()
        .filter(problem -> problem.hole().equals(Optional.of(source.hole().name())));
  }
}
