package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.ScoreForecast;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** One hole's latest par report, and whether it is still valid. */
final class HoleParStatus {
  /** All that a report depends on. */
  record CheckSubject(Hole hole, List<Player> players) {
    static CheckSubject of(HoleSource source) {
      return new CheckSubject(source.hole(), source.snapshot().players());
    }

    boolean playsLike(CheckSubject other) {
      return players.equals(other.players)
          && withoutTextAndTheme(hole).equals(withoutTextAndTheme(other.hole));
    }

    /** Whether they play alike but for par and limits, which only the verdict depends on. */
    boolean measuresLike(CheckSubject other) {
      ParGoals goals = hole.goals().withLimits(other.hole.goals().limits());
      return new CheckSubject(hole.withPar(other.hole.par()).withGoals(goals), players)
          .playsLike(other);
    }

    private static Hole withoutTextAndTheme(Hole hole) {
      return hole.withTitle("").withHint("").withTheme(Theme.TOY);
    }
  }

  private HoleSource source;
  private boolean broken;
  private boolean outdated;
  private Optional<CheckSubject> checked = Optional.empty();
  private ParCheckDepth depth = ParCheckDepth.NONE;
  private Optional<ParReport> report = Optional.empty();
  private boolean current;
  private List<Problem> problems = List.of();
  private OptionalDouble scoreBefore = OptionalDouble.empty();
  private OptionalDouble forecast = OptionalDouble.empty();

  HoleParStatus(HoleSource source) {
    this.source = source;
  }

  CheckSubject subject() {
    return CheckSubject.of(source);
  }

  boolean checkable() {
    return !broken && source.playable();
  }

  boolean needs(ParCheckDepth wanted) {
    return checkable() && (!current || depth.isBelow(wanted));
  }

  /** Whether a full report is out of date only because par has changed. */
  boolean needsNewVerdict() {
    return depth == ParCheckDepth.FULL
        && !outdated
        && needs(ParCheckDepth.FULL)
        && checked.filter(subject()::measuresLike).isPresent();
  }

  void update(HoleSource latest) {
    if (broken || latest != source) {
      source = latest;
      broken = false;
      outdated = false;
      revalidate();
    }
  }

  /** Takes the hole as it is shown, which a gesture may have changed ahead of the parse. */
  void follow(Hole shown) {
    boolean differs = !new CheckSubject(shown, subject().players()).measuresLike(subject());
    if (differs != outdated) {
      outdated = differs;
      revalidate();
    }
  }

  /** Whether a check must wait for the parse, since the hole is no longer what it would check. */
  boolean isOutdated() {
    return outdated;
  }

  /**
   * The file has a syntax error. The report is kept, since the hole may come out of it unchanged.
   */
  void suspend() {
    broken = true;
    revalidate();
  }

  /** Takes a check's result; none when the solver failed, which is then not tried again. */
  void recordResult(CheckSubject subject, ParCheckDepth reached, Optional<ParReport> result) {
    if (!current || depth.isBelow(reached)) {
      if (checked.filter(last -> !last.measuresLike(subject)).isPresent()) {
        scoreBefore = lastScore();
      }
      forecast = OptionalDouble.empty();
      checked = Optional.of(subject);
      depth = reached;
      report = result.or(() -> report.filter(earlier -> current));
      revalidate();
    }
  }

  ParState state(Optional<SolverEffort> running, double progress) {
    return new ParState(
        report,
        current && report.isPresent(),
        running,
        progress,
        problems,
        current ? scoreBefore : lastScore(),
        current ? OptionalDouble.empty() : forecast);
  }

  /** Drops the last forecast, and gives the work that makes one for the hole as it is shown. */
  Supplier<OptionalDouble> forecasting(Hole shown) {
    forecast = OptionalDouble.empty();
    Optional<Hole> was =
        checked.map(CheckSubject::hole).filter(any -> !current && shown.hasTeeAndCup());
    Optional<ParReport> known = report;
    return () ->
        was.isPresent() && known.isPresent()
            ? ScoreForecast.of(was.get(), known.get(), shown)
            : OptionalDouble.empty();
  }

  void recordForecast(OptionalDouble score) {
    forecast = score;
  }

  private OptionalDouble lastScore() {
    return report.map(ParReport::score).orElse(OptionalDouble.empty());
  }

  private void revalidate() {
    current = checkable() && !outdated && checked.filter(subject()::playsLike).isPresent();
    problems = report.filter(known -> current).map(source::problemsOf).orElse(List.of());
  }
}
