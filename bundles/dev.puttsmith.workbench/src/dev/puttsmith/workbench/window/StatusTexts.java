package dev.puttsmith.workbench.window;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.OptionalInt;

/** What the title and the status line say. */
final class StatusTexts {
  private static final String GAP = "  ·  ";

  private StatusTexts() {}

  /** The star stands for unsaved work anywhere in the project. */
  static String title(Path root, Optional<Path> front, boolean unsaved) {
    return (unsaved ? "*" : "")
        + front.map(file -> UiTexts.nameOf(file) + " – ").orElse("")
        + UiTexts.nameOf(root)
        + " – Puttsmith";
  }

  static String hole(Hole hole, boolean stale) {
    String par = hole.par().isPresent() ? GAP + "par " + hole.par().getAsInt() : "";
    String size =
        hole.isLanesAlone()
            ? Math.round(10 * hole.fairway().length()) / 10.0 + " m"
            : Math.round(hole.withLand(Land.NONE).bounds().width())
                + " × "
                + Math.round(hole.withLand(Land.NONE).bounds().height());
    return hole.title() + par + GAP + size + (stale ? GAP + "as last read" : "");
  }

  static String check(ParState shown, Collection<ParState> all) {
    long waiting = all.stream().filter(state -> state.running().isPresent()).count();
    if (waiting > 0) {
      return "Checking par of " + NumberWording.count(waiting, "hole") + "…";
    }
    return shown
        .report()
        .filter(report -> shown.current())
        .map(StatusTexts::verdict)
        .orElse("Par not checked");
  }

  private static String verdict(ParReport report) {
    String effort = report.effort() == SolverEffort.FULL ? "Full check" : "Draft check";
    OptionalInt par = report.suggestedPar();
    return effort + (par.isPresent() ? " suggests par " + par.getAsInt() : " suggests no par");
  }
}
