package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.solver.balance.BalanceCheck;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.workbench.runs.ChangeNotifier;
import dev.puttsmith.workbench.runs.RunSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;

/**
 * Runs one balance check at a time in the background, and keeps each run's last result. All calls
 * are made on the UI thread, and what they return is observable.
 */
final class BalanceCheckRunner {
  /** The result of checking one snapshot of a run: a report, or else why there is none. */
  record CheckResult(RunSnapshot runSnapshot, Optional<BalanceReport> report, String failure) {}

  private final Executor background;
  private final Executor foreground;
  private final BiFunction<RunSnapshot, SolverProgress, BalanceReport> measure;
  private final ChangeNotifier notifier = new ChangeNotifier();
  private final List<CheckResult> findings = new ArrayList<>();
  private Optional<Job> job = Optional.empty();

  BalanceCheckRunner(
      Executor background,
      Executor foreground,
      BiFunction<RunSnapshot, SolverProgress, BalanceReport> measure) {
    this.background = background;
    this.foreground = foreground;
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
    cancel();
    Job started = new Job(runSnapshot);
    job = Optional.of(started);
    CompletableFuture<CheckResult> work = CompletableFuture.supplyAsync(started::find, background);
    work.whenComplete((result, failure) -> started.tell(() -> finish(work)));
    notifier.notifyChanged();
  }

  void cancel() {
    job.ifPresent(running -> running.cancelled = true);
    job = Optional.empty();
    notifier.notifyChanged();
  }

  /** From 0 to 1, while a check runs. */
  OptionalDouble progress() {
    notifier.trackRead();
    return job.stream().mapToDouble(running -> running.percent.get() / 100.0).findFirst();
  }

  Optional<RunSnapshot> underWay() {
    notifier.trackRead();
    return job.map(running -> running.runSnapshot);
  }

  /** The last for this run, which may be of an earlier reading of it. */
  Optional<CheckResult> resultFor(RunSnapshot runSnapshot) {
    notifier.trackRead();
    return findings.stream()
        .filter(result -> result.runSnapshot().isOfSameRunAs(runSnapshot))
        .findFirst();
  }

  private void finish(CompletableFuture<CheckResult> work) {
    cancel();
    CheckResult result = work.join();
    findings.removeIf(old -> old.runSnapshot().isOfSameRunAs(result.runSnapshot()));
    findings.add(result);
    notifier.notifyChanged();
  }

  private final class Job implements SolverProgress {
    private final RunSnapshot runSnapshot;
    private final AtomicInteger percent = new AtomicInteger();
    private volatile boolean cancelled;

    Job(RunSnapshot runSnapshot) {
      this.runSnapshot = runSnapshot;
    }

    CheckResult find() {
      try {
        return new CheckResult(runSnapshot, Optional.of(measure.apply(runSnapshot, this)), "");
      } catch (NoHoleException | NoRouteException unplayable) {
        return new CheckResult(runSnapshot, Optional.empty(), unplayable.getMessage());
      }
    }

    /** Does something in the foreground, unless the job has been cancelled by then. */
    void tell(Runnable news) {
      if (!cancelled) {
        foreground.execute(() -> job.filter(this::equals).ifPresent(current -> news.run()));
      }
    }

    @Override
    public void reached(double share) {
      int now = (int) (100 * share);
      if (percent.getAndAccumulate(now, Math::max) < now) {
        tell(notifier::notifyChanged);
      }
    }

    @Override
    public boolean cancelled() {
      return cancelled;
    }
  }
}
