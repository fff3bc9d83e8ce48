package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** The frame of a chart with a column for each hole of a run. Encounters are shaded. */
record HoleChartAxes(Run run, Point size) {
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

  void paint(ChartPainter painter, StrokeAxis axis, String unit) {
    int every = (int) Math.ceil((painter.widthOf(String.valueOf(run.holes())) + 4) / slot());
    for (int place = 0; place < run.holes(); place++) {
      if (run.encounterAt(place + 1).isPresent()) {
        painter.box(
            painter.look().colour(Role.LINE), LEFT + place * slot(), 0, slot(), size.y - FOOT);
      }
      if ((place + 1) % every == 0) {
        String number = String.valueOf(place + 1);
        double middle = Math.min(middleOf(place), size.x - painter.widthOf(number) / 2.0);
        painter.writeCentred(number, Role.FAINT_INK, middle, size.y - FOOT + 1);
      }
    }
    double lastLabel = Double.POSITIVE_INFINITY;
    for (int value : axis.lines()) {
      int y = (int) Math.round(heightOf(value, axis));
      painter.horizontalLine(LEFT, size.x, y);
      if (lastLabel - y >= painter.lineHeight()) {
        String label = value + unit;
        painter.write(
            label,
            Role.FAINT_INK,
            Math.max(0, LEFT - 3 - painter.widthOf(label)),
            y - painter.lineHeight() / 2);
        lastLabel = y;
      }
    }
  }
}
