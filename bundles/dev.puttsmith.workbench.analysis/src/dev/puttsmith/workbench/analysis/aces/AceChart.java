package dev.puttsmith.workbench.analysis.aces;

import dev.puttsmith.exchange.report.HeatColours;
import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Draws aces in an area: aim across, with straight up the map in the middle; power upward; and time
 * as colour.
 */
record AceChart(Hole hole, AceMap aces, Rectangle area) {
  private static final int LEFT = 44;
  private static final int RIGHT = 24;
  private static final int TOP = 26;
  private static final int FOOT = 22;
  private static final int REACH = 10;
  private static final int STILL = 0x3b8fe0;

  /** The nearest to a pixel, if it is near. */
  Optional<Shot> aceAt(int x, int y) {
    ToDoubleFunction<Shot> gap = ace -> Math.hypot(across(ace.angle()) - x, down(powerOf(ace)) - y);
    return aces.aces().stream()
        .min(Comparator.comparingDouble(gap))
        .filter(ace -> gap.applyAsDouble(ace) <= REACH);
  }

  String inWords(Shot ace) {
    return String.format(
        Locale.ROOT,
        "Angle %s, power %.0f%%%s",
        ace.angle(),
        100 * powerOf(ace),
        ace.time() == 0 ? "" : ", at " + ace.time() + " s");
  }

  void paint(ChartPainter painter, Optional<Shot> chosen) {
    int end = painter.write("Aces: " + ParReportText.aces(aces), Role.INK, LEFT, 3);
    chosen.ifPresent(ace -> painter.write(inWords(ace), Role.FAINT_INK, end + 16, 3));
    paintAxes(painter);
    double latest = aces.aces().stream().mapToDouble(Shot::time).max().orElse(0);
    for (Shot ace : aces.aces()) {
      painter.dot(
          ChartPainter.colour(latest == 0 ? STILL : HeatColours.at(ace.time() / latest)),
          across(ace.angle()),
          down(powerOf(ace)),
          aces.aces().size() < 100 ? 4 : 2);
    }
    chosen.ifPresent(
        ace -> {
          painter.gc().setForeground(painter.look().colour(Role.INK));
          painter.gc().drawOval(across(ace.angle()) - 6, down(powerOf(ace)) - 6, 12, 12);
        });
    if (latest > 0) {
      paintTimeKey(painter, String.format(Locale.ROOT, " %.1f s", latest));
    }
  }

  private void paintAxes(ChartPainter painter) {
    for (int percent = 0; percent <= 100; percent += 50) {
      int y = down(percent / 100.0);
      painter.horizontalLine(LEFT, area.width - RIGHT, y);
      painter.writeCentred(percent + "%", Role.FAINT_INK, LEFT / 2.0, y - painter.lineHeight() / 2);
    }
    for (int quarter = 0; quarter <= 4; quarter++) {
      double x = LEFT + quarter * (area.width - LEFT - RIGHT) / 4.0;
      painter.box(painter.look().colour(Role.LINE), x, TOP, 1, down(0) - TOP);
      painter.writeCentred((180 + 90 * quarter) % 360 + "°", Role.FAINT_INK, x, down(0) + 3);
    }
  }

  private void paintTimeKey(ChartPainter painter, String latest) {
    int steps = 60;
    int left = area.width - RIGHT - painter.widthOf(latest) - steps;
    painter.write("Time 0 ", Role.FAINT_INK, left - painter.widthOf("Time 0 "), 3);
    for (int step = 0; step < steps; step++) {
      painter.box(ChartPainter.colour(HeatColours.at((double) step / steps)), left + step, 8, 1, 8);
    }
    painter.write(latest, Role.FAINT_INK, left + steps, 3);
  }

  private double powerOf(Shot ace) {
    return (ace.speed() - hole.physics().speedAt(0))
        / (hole.physics().speedAt(1) - hole.physics().speedAt(0));
  }

  private int across(double angle) {
    return (int) Math.round(LEFT + (angle + 180) % 360 / 360 * (area.width - LEFT - RIGHT));
  }

  private int down(double power) {
    return (int) Math.round(area.height - FOOT - power * (area.height - FOOT - TOP));
  }
}
