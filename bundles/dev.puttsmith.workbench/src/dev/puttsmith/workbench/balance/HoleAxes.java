package dev.puttsmith.workbench.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.workbench.par.Pen;
import dev.puttsmith.workbench.session.Look.Role;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** The frame of a chart with a column for each hole of a run. Encounters are shaded. */
record HoleAxes(Run run, Point size) {
  private static final int LEFT = 34;
  private static final int HEAD = 8;
  private static final int FOOT = 18;

  double slot() {
    return Math.max(1.0, size.x - LEFT) / run.holes();
  }

  double middleOf(int place) {
    return LEFT + (place + 0.5) * slot();
  }

  double heightOf(double value, StrokeAxis axis) {
    return axis.place(value, size.y - FOOT, HEAD);
  }

  Optional<Integer> placeAt(int x) {
    return Optional.of((int) Math.floor((x - LEFT) / slot()))
        .filter(place -> place >= 0 && place < run.holes());
  }

  void paint(Pen pen, StrokeAxis axis, String unit) {
    int every = (int) Math.ceil((pen.widthOf(String.valueOf(run.holes())) + 4) / slot());
    for (int place = 0; place < run.holes(); place++) {
      if (run.encounterAt(place + 1).isPresent()) {
        pen.box(pen.look().colour(Role.LINE), LEFT + place * slot(), 0, slot(), size.y - FOOT);
      }
      if ((place + 1) % every == 0) {
        String number = String.valueOf(place + 1);
        double middle = Math.min(middleOf(place), size.x - pen.widthOf(number) / 2.0);
        pen.writeCentred(number, Role.FAINT_INK, middle, size.y - FOOT + 1);
      }
    }
    double lastLabel = Double.POSITIVE_INFINITY;
    for (int value : axis.lines()) {
      int y = (int) Math.round(heightOf(value, axis));
      pen.rule(LEFT, size.x, y);
      if (lastLabel - y >= pen.lineHeight()) {
        String label = value + unit;
        pen.write(
            label,
            Role.FAINT_INK,
            Math.max(0, LEFT - 3 - pen.widthOf(label)),
            y - pen.lineHeight() / 2);
        lastLabel = y;
      }
    }
  }
}
