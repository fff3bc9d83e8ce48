package dev.puttsmith.dsl;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the parts of a project's text that went into a game from those that did not. */
record ExportScope(Game game) {
  /**
   * What validation found in those parts.
   *
   * @param roots the files of the course, the holes and the runs
   * @param files those that were read, with all that the roots use
   */
  List<Problem> problems(List<Snapshot> roots, List<Snapshot> files) {
    Set<Path> used =
        roots.stream().flatMap(root -> root.used().stream()).collect(Collectors.toSet());
    return Stream.concat(roots.stream(), files.stream().filter(file -> used.contains(file.file())))
        .distinct()
        .filter(file -> !file.problems().isEmpty())
        .flatMap(this::problemsIn)
        .toList();
  }

  private Stream<Problem> problemsIn(Snapshot file) {
    List<Span> spans =
        file.outline().stream()
            .filter(part -> holds(part.kind(), part.nameSpan().of(file.text())))
            .map(OutlineNode::span)
            .toList();
    return file.problems().stream()
        .filter(problem -> spans.stream().anyMatch(span -> span.touches(problem.span().offset())));
  }

  /** Every tile and preset in sight is exported, whether it is placed or not. */
  private boolean holds(OutlineNode.Kind kind, String name) {
    return switch (kind) {
      case COURSE -> game.course().name().equals(name);
      case HOLE -> game.course().holes().stream().map(Hole::name).anyMatch(name::equals);
      case THEME -> themes().map(Theme::name).anyMatch(name::equals);
      case PIECE, RUN, RULE -> game.rulebook().isPresent();
      default -> true;
    };
  }

  private Stream<Theme> themes() {
    return Stream.of(
            Stream.of(game.theme()),
            game.course().holes().stream().map(Hole::theme),
            game.rulebook().stream()
                .flatMap(rules -> rules.runs().stream())
                .map(run -> run.recipe().theme()))
        .flatMap(themes -> themes);
  }
}
