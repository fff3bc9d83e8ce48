package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.balance.BalanceCheck;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.runs.ChangeNotifier;
import dev.puttsmith.workbench.runs.RunSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.eclipse.core.databinding.observable.Realm;

/**
 * Runs one balance check at a time in the background, and keeps each run's last result. All calls
 * are made on the UI thread, and what they return is observable.
 */
final class BalanceCheckRunner {
  /**
   * The result of checking one snapshot of a run: a report, or else why there is none; and the
   * report on the run as it was before.
   */
  record CheckResult(
      RunSnapshot runSnapshot,
      Optional<BalanceReport> report,
      String failure,
      Optional<BalanceReport> previous) {}

  private final JobSlot job;
  private final BiFunction<RunSnapshot, SolverProgress, BalanceReport> measure;
  private final ChangeNotifier notifier = new ChangeNotifier();
  private final List<CheckResult> findings = new ArrayList<>();
  private RunSnapshot lastStarted;

  BalanceCheckRunner(Realm ui, BiFunction<RunSnapshot, SolverProgress, BalanceReport> measure) {
    job = new JobSlot(ui);
    this.measure = measure;
  }

  /** As {@code puttsmith balance} measures it, but leaving a core to the window. */
  static BalanceReport measure(RunSnapshot runSnapshot, SolverProgress progress) {
    return BalanceCheck.of(runSnapshot.rulebook(), runSnapshot.run())
        .withPlayers(runSnapshot.players())
        .withThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
        .measure(progress);
  }

  void start(RunSnapshot runSnapshot) {
    lastStarted = runSnapshot;
    Optional<BalanceReport> previous =
        resultFor(runSnapshot)
            .flatMap(
                last ->
                    last.runSnapshot().equals(runSnapshot)
                        ? last.previous()
                        : last.report().or(last::previous));
    job.startVisibly(
        "Balance check of " + runSnapshot.run().title(),
        progress -> check(runSnapshot, previous, progress),
        this::finish,
        () -> {});
  }

  void cancel() {
    job.cancel();
  }

  /** From 0 to 1, while a check runs. */
  OptionalDouble progress() {
    return job.progress().getValue();
  }

  Optional<RunSnapshot> underWay() {
    return progress().isPresent() ? Optional.of(lastStarted) : Optional.empty();
  }

  /** The last for this run, which may be of an earlier reading of it. */
  Optional<CheckResult> resultFor(RunSnapshot runSnapshot) {
    notifier.trackRead();
    return findings.stream()
        .filter(result -> result.runSnapshot().isOfSameRunAs(runSnapshot))
        .findFirst();
  }

  private void finish(CheckResult result) {
    findings.removeIf(old -> old.runSnapshot().isOfSameRunAs(result.runSnapshot()));
    findings.add(result);
    notifier.notifyChanged();
  }

  private CheckResult check(
      RunSnapshot runSnapshot, Optional<BalanceReport> previous, SolverProgress progress) {
    try {
      return new CheckResult(
          runSnapshot, Optional.of(measure.apply(runSnapshot, progress)), "", previous);
    } catch (NoHoleException | NoRouteException unplayable) {
      return new CheckResult(runSnapshot, Optional.empty(), unplayable.getMessage(), previous);
    }
  }
}
