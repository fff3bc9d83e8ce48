package dev.puttsmith.workbench.session.checks;

import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.Progress;
import dev.puttsmith.workbench.session.HoleId;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** One check of one hole, which the UI thread may cancel while a worker runs it. */
final class Job implements Progress {
  private final HoleId hole;
  private final Ledger.Subject subject;
  private final Depth depth;
  private final Runnable onProgress;
  private volatile boolean cancelled;
  private volatile int percent;

  Job(HoleId hole, Ledger.Subject subject, Depth depth, Runnable onProgress) {
    this.hole = hole;
    this.subject = subject;
    this.depth = depth;
    this.onProgress = onProgress;
  }

  HoleId hole() {
    return hole;
  }

  Ledger.Subject subject() {
    return subject;
  }

  Depth depth() {
    return depth;
  }

  double share() {
    return percent / 100.0;
  }

  void cancel() {
    cancelled = true;
  }

  /** A full report from the cache is better than any draft. Empty when cancelled. */
  Optional<ParReport> run(Solver solver) {
    try {
      return solver
          .remembered(Depth.FULL.check(subject.players()), subject.hole())
          .or(() -> Optional.of(solver.run(depth.check(subject.players()), subject.hole(), this)));
    } catch (CancellationException stopped) {
      return Optional.empty();
    }
  }

  @Override
  public void reached(double share) {
    int now = (int) (share * 100);
    if (depth == Depth.FULL && now > percent) {
      percent = now;
      onProgress.run();
    }
  }

  @Override
  public boolean cancelled() {
    return cancelled;
  }
}
