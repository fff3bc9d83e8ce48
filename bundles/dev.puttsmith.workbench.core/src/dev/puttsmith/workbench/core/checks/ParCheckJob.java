package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.HoleId;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** One check of one hole, which the UI thread may cancel while a worker runs it. */
final class ParCheckJob implements SolverProgress {
  private final HoleId hole;
  private final HoleParStatus.CheckSubject subject;
  private final ParCheckDepth depth;
  private final Runnable onProgress;
  private volatile boolean cancelled;
  private volatile int percent;

  ParCheckJob(
      HoleId hole, HoleParStatus.CheckSubject subject, ParCheckDepth depth, Runnable onProgress) {
    this.hole = hole;
    this.subject = subject;
    this.depth = depth;
    this.onProgress = onProgress;
  }

  HoleId hole() {
    return hole;
  }

  HoleParStatus.CheckSubject subject() {
    return subject;
  }

  ParCheckDepth depth() {
    return depth;
  }

  double fractionDone() {
    return percent / 100.0;
  }

  void cancel() {
    cancelled = true;
  }

  /** A full report from the cache is better than any draft. Empty when cancelled. */
  Optional<ParReport> run(ParCheckSolver solver) {
    try {
      return solver
          .cached(ParCheckDepth.FULL.check(subject.players()), subject.hole())
          .or(() -> Optional.of(solver.run(depth.check(subject.players()), subject.hole(), this)));
    } catch (CancellationException stopped) {
      return Optional.empty();
    }
  }

  @Override
  public void reached(double share) {
    int now = (int) (share * 100);
    if (depth == ParCheckDepth.FULL && now > percent) {
      percent = now;
      onProgress.run();
    }
  }

  @Override
  public boolean cancelled() {
    return cancelled;
  }
}
