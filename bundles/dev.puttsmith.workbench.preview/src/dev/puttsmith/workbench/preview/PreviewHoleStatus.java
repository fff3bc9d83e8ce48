package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Severity;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.core.ShownHole;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the workbench knows of the shown hole, beyond the hole itself.
 *
 * @param suggestedPar from the par check
 * @param stale whether the text has moved on to something that cannot be read
 * @param fault why the hole cannot be played
 * @param way for a piece, the opening that it is played from
 */
record PreviewHoleStatus(
    OptionalInt suggestedPar, boolean stale, Optional<String> fault, Optional<String> way) {
  static final PreviewHoleStatus GOOD =
      new PreviewHoleStatus(OptionalInt.empty(), false, Optional.empty(), Optional.empty());

  static PreviewHoleStatus of(ShownHole shown, ParState par) {
    return new PreviewHoleStatus(
        par.report().map(ParReport::suggestedPar).orElse(OptionalInt.empty()),
        shown.stale(),
        shown.source().playable() ? Optional.empty() : Optional.of(firstError(shown.source())),
        Optional.empty());
  }

  private static String firstError(HoleSource source) {
    return source.snapshot().problems().stream()
        .filter(problem -> problem.severity() == Severity.ERROR)
        .filter(problem -> problem.hole().map(source.hole().name()::equals).orElse(true))
        .min(Comparator.comparing(problem -> problem.hole().isEmpty()))
        .map(Problem::message)
        .orElse("The physics that it uses has an error");
  }
}
