package dev.puttsmith.dsl;

import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Theme;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Distinguishes the parts of a project's text that went into a game from those that did not. */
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
    Stream<Problem> inSight =
        Stream.concat(roots.stream(), files.stream().filter(file -> used.contains(file.file())))
            .distinct()
            .flatMap(file -> problemsIn(file, kind -> true));
    Stream<Problem> above =
        filesOfInheritedThemes(roots).stream()
            .flatMap(file -> problemsIn(file, OutlineNode.Kind.THEME::equals));
    return Stream.concat(inSight, above).toList();
  }

  /** Holes that are exported without their course still have its theme, which they may not see. */
  private List<Snapshot> filesOfInheritedThemes(List<Snapshot> roots) {
    List<Theme> unseen =
        themes()
            .filter(theme -> !theme.equals(Theme.TOY))
            .filter(theme -> roots.stream().noneMatch(root -> root.themes().contains(theme)))
            .toList();
    if (unseen.isEmpty() || roots.isEmpty()) {
      return List.of();
    }
    return ProtectedFiles.readable(roots.get(0).projectFolder()).stream()
        .filter(file -> file.themes().stream().anyMatch(unseen::contains))
        .toList();
  }

  private Stream<Problem> problemsIn(Snapshot file, Predicate<OutlineNode.Kind> kinds) {
    List<Span> spans =
        file.outline().stream()
            .filter(part -> kinds.test(part.kind()))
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
