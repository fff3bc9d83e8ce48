package dev.puttsmith.cli;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.util.List;
import java.util.function.Function;

/** One line on standard error that follows the par checks. Pipes and logs get nothing. */
final class ProgressLine {
  private static final int BAR = 24;
  private static final int LONGEST_LABEL = 40;
  private static final String CLEAR = "\r\u001b[K";

  private final CommandConsole console;
  private final String label;
  private int shown = -1;

  private ProgressLine(CommandConsole console, String label) {
    this.console = console;
    // A line that wraps cannot be drawn over.
    this.label = label.substring(0, Math.min(label.length(), LONGEST_LABEL));
  }

  /** Shows the line for as long as the work lasts. */
  static <T> T during(CommandConsole console, String label, Function<SolverProgress, T> work) {
    if (!console.onTerminal()) {
      return work.apply(SolverProgress.NONE);
    }
    console.flush();
    try {
      return work.apply(new ProgressLine(console, label)::show);
    } finally {
      console.err().append(CLEAR).flush();
    }
  }

  /** Checks one hole of several. */
  static ParReport check(
      CommandConsole console, ParCheck check, List<HoleSource> holes, int index) {
    Hole hole = holes.get(index).hole();
    String label = (index + 1) + "/" + holes.size() + " " + hole.name();
    return during(console, label, progress -> check.run(hole, progress));
  }

  private synchronized void show(double share) {
    int percent = (int) (100 * Math.min(1, share));
    if (percent > shown) {
      shown = percent;
      int done = percent * BAR / 100;
      String bar = "#".repeat(done) + "-".repeat(BAR - done);
      console.err().append(CLEAR + "[" + bar + "] " + percent + "% " + label).flush();
    }
  }
}
