package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A par check's report, and the median of the seconds that it took in several runs. */
record TimedParCheck(ParReport report, double seconds) {
  static TimedParCheck of(ParCheck check, Hole hole, int runs) {
    List<TimedParCheck> timed = new ArrayList<>();
    while (timed.size() < runs) {
      long start = System.nanoTime();
      ParReport report = check.uncached().run(hole, SolverProgress.NONE);
      timed.add(new TimedParCheck(report, (System.nanoTime() - start) / 1e9));
    }
    timed.sort(Comparator.comparingDouble(TimedParCheck::seconds));
    return timed.get(runs / 2);
  }

  double expected() {
    return report.score().orElseThrow();
  }
}
