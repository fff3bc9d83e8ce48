package dev.puttsmith.workbench.balance;

import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.solver.NoRouteException;
import dev.puttsmith.solver.Progress;
import dev.puttsmith.solver.balance.Balance;
import dev.puttsmith.solver.balance.BalanceReport;
import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.runs.Pulse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;

/**
 * Runs one balance check at a time in the background, and keeps each run's last result. All calls are made on the UI thread, and what they return is observable.
 */
final class Checks {
  /** The result of checking one snapshot of a run: a report, or else why there is none. */
  record Finding(Edition edition, Optional<BalanceReport> report, String failure) {}

  private final Executor background;
  private final Executor foreground;
  private final BiFunction<Edition, Progress, BalanceReport> measure;
  private final Pulse pulse = new Pulse();
  private final List<Finding> findings = new ArrayList<>();
  private Optional<Job> job = Optional.empty();

  Checks(
      Executor background,
      Executor foreground,
      BiFunction<Edition, Progress, BalanceReport> measure) {
    this.background = background;
    this.foreground = foreground;
    this.measure = measure;
  }

  /** As {@code puttsmith balance} measures it, but leaving a core to the window. */
  static BalanceReport measure(Edition edition, Progress progress) {
    return Balance.of(edition.rulebook(), edition.run())
        .withPlayers(edition.players())
        .withThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
        .measure(progress);
  }

  void start(Edition edition) {
    cancel();
    Job started = new Job(edition);
    job = Optional.of(started);
    CompletableFuture<Finding> work = CompletableFuture.supplyAsync(started::find, background);
    work.whenComplete((finding, failure) -> started.tell(() -> finish(work)));
    pulse.beat();
  }

  void cancel() {
    job.ifPresent(running -> running.cancelled = true);
    job = Optional.empty();
    pulse.beat();
  }

  /** From 0 to 1, while a check runs. */
  OptionalDouble progress() {
    pulse.feel();
    return job.stream().mapToDouble(running -> running.percent.get() / 100.0).findFirst();
  }

  Optional<Edition> underWay() {
    pulse.feel();
    return job.map(running -> running.edition);
  }

  /** The last for this run, which may be of an earlier reading of it. */
  Optional<Finding> findingFor(Edition edition) {
    pulse.feel();
    return findings.stream()
        .filter(finding -> finding.edition().isOfSameRunAs(edition))
        .findFirst();
  }

  private void finish(CompletableFuture<Finding> work) {
    cancel();
    Finding finding = work.join();
    findings.removeIf(old -> old.edition().isOfSameRunAs(finding.edition()));
    findings.add(finding);
    pulse.beat();
  }

  private final class Job implements Progress {
    private final Edition edition;
    private final AtomicInteger percent = new AtomicInteger();
    private volatile boolean cancelled;

    Job(Edition edition) {
      this.edition = edition;
    }

    Finding find() {
      try {
        return new Finding(edition, Optional.of(measure.apply(edition, this)), "");
      } catch (NoHoleException | NoRouteException unplayable) {
        return new Finding(edition, Optional.empty(), unplayable.getMessage());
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
        tell(pulse::beat);
      }
    }

    @Override
    public boolean cancelled() {
      return cancelled;
    }
  }
}
