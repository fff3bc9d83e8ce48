package dev.puttsmith.solver.balance;

import dev.puttsmith.solver.SolverProgress;
import java.util.concurrent.CancellationException;

/** Reports completed steps of work as progress within one range of a progress bar. */
final class StepProgress {
  final SolverProgress progress;
  private final double from;
  private final double to;
  private int expected;
  private int done;

  StepProgress(SolverProgress progress, double from, double to) {
    this.progress = progress;
    this.from = from;
    this.to = to;
  }

  void expect(int steps) {
    expected = steps;
  }

  synchronized void completeStep() {
    if (progress.cancelled()) {
      throw new CancellationException();
    }
    progress.reached(from + (to - from) * ++done / expected);
  }
}
