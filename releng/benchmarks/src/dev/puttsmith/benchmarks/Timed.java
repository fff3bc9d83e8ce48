package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A par check's report, and the median of the seconds that it took in several runs. */
record Timed(ParReport report, double seconds) {
  static Timed of(ParCheck check, Hole hole, int runs) {
    List<Timed> timed = new ArrayList<>();
    while (timed.size() < runs) {
      long start = System.nanoTime();
      ParReport report = check.uncached().run(hole, Progress.NONE);
      timed.add(new Timed(report, (System.nanoTime() - start) / 1e9));
    }
    timed.sort(Comparator.comparingDouble(Timed::seconds));
    return timed.get(runs / 2);
  }

  double expected() {
    return report.of(Player.REGULAR).orElseThrow().expected();
  }
}
