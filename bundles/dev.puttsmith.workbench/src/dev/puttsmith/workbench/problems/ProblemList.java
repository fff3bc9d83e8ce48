package dev.puttsmith.workbench.problems;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.ParState;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's problems, most severe first and then in the order of the files and their text. */
record ProblemList(Path root, List<Problem> all) {
  private static final Comparator<Problem> ORDER =
      Comparator.comparing(Problem::severity)
          .thenComparing(Problem::file)
          .thenComparingInt(problem -> problem.span().offset());

  static ProblemList of(Path root, Collection<Snapshot> snapshots, Collection<ParState> checks) {
    return new ProblemList(
        root,
        Stream.concat(
                snapshots.stream().flatMap(snapshot -> snapshot.problems().stream()),
                checks.stream().flatMap(state -> state.problems().stream()))
            .sorted(ORDER)
            .toList());
  }

  List<Problem> shown(boolean infos) {
    return all.stream().filter(problem -> infos || problem.severity() != Severity.INFO).toList();
  }

  long count(Severity severity) {
    return all.stream().filter(problem -> problem.severity() == severity).count();
  }

  /** Such as "2 errors". */
  String tally(Severity severity) {
    long count = count(severity);
    return NumberWording.count(count, severity.word());
  }

  /** Infos call for no action, so the tab does not count them. */
  String title() {
    int pressing = shown(false).size();
    return pressing == 0 ? "Problems" : "Problems (" + pressing + ")";
  }

  String placeOf(Problem problem) {
    return problem.file().getFileName() + ":" + problem.line();
  }

  /** The lines that {@code puttsmith check} prints in the project's folder. */
  String asText(List<Problem> problems) {
    return problems.stream()
        .map(
            problem ->
                "%s:%s:%s: %s: %s [%s]\n"
                    .formatted(
                        problem.file().startsWith(root)
                            ? root.relativize(problem.file())
                            : problem.file(),
                        problem.line(),
                        problem.column(),
                        problem.severity().word(),
                        problem.message(),
                        problem.code()))
        .collect(Collectors.joining());
  }
}
