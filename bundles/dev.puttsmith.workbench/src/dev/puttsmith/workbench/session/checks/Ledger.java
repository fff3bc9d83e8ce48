package dev.puttsmith.workbench.session.checks;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.solver.Effort;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.workbench.session.ParState;
import java.util.List;
import java.util.Optional;

/** One hole's latest par report, and whether it is still valid. */
final class Ledger {
  /** All that a report depends on. */
  record Subject(Hole hole, List<Player> players) {
    static Subject of(HoleSource source) {
      return new Subject(source.hole(), source.snapshot().players());
    }

    boolean playsLike(Subject other) {
      return players.equals(other.players) && wordless(hole).equals(wordless(other.hole));
    }

    /** Whether they play alike but for par, which only the verdict depends on. */
    boolean measuresLike(Subject other) {
      return new Subject(hole.withPar(other.hole.par()), players).playsLike(other);
    }

    private static Hole wordless(Hole hole) {
      return hole.withTitle("").withHint("").withTheme(Theme.TOY);
    }
  }

  private HoleSource source;
  private boolean broken;
  private Optional<Subject> checked = Optional.empty();
  private Depth depth = Depth.NONE;
  private Optional<ParReport> report = Optional.empty();
  private boolean current;
  private List<Problem> problems = List.of();

  Ledger(HoleSource source) {
    this.source = source;
  }

  Subject subject() {
    return Subject.of(source);
  }

  boolean checkable() {
    return !broken && source.playable();
  }

  boolean needs(Depth wanted) {
    return checkable() && (!current || depth.isBelow(wanted));
  }

  /** Whether a full report is out of date only because par has changed. */
  boolean needsNewVerdict() {
    return depth == Depth.FULL
        && needs(Depth.FULL)
        && checked.filter(subject()::measuresLike).isPresent();
  }

  void update(HoleSource latest) {
    if (broken || latest != source) {
      source = latest;
      broken = false;
      review();
    }
  }

  /**
   * The file has a syntax error. The report is kept, since the hole may come out of it unchanged.
   */
  void suspend() {
    broken = true;
    review();
  }

  /** Takes a check's result; none when the solver failed, which is then not tried again. */
  void enter(Subject subject, Depth reached, Optional<ParReport> result) {
    if (!current || depth.isBelow(reached)) {
      checked = Optional.of(subject);
      depth = reached;
      report = result.or(() -> report.filter(earlier -> current));
      review();
    }
  }

  ParState state(Optional<Effort> running, double progress) {
    return new ParState(report, current && report.isPresent(), running, progress, problems);
  }

  private void review() {
    current = checkable() && checked.filter(subject()::playsLike).isPresent();
    problems = report.filter(known -> current).map(source::problemsOf).orElse(List.of());
  }
}
