package dev.puttsmith.solver.balance;

import dev.puttsmith.solver.Progress;
import java.util.concurrent.CancellationException;

/** Reports completed steps of work as progress within one range of a progress bar. */
final class Steps {
  final Progress progress;
  private final double from;
  private final double to;
  private int expected;
  private int done;

  Steps(Progress progress, double from, double to) {
    this.progress = progress;
    this.from = from;
    this.to = to;
  }

  void expect(int steps) {
    expected = steps;
  }

  synchronized void took() {
    if (progress.cancelled()) {
      throw new CancellationException();
    }
    progress.reached(from + (to - from) * ++done / expected);
  }
}
