package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.solver.balance.BalanceReport.PlayerResult;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;

/**
 * Each player's mean health after each hole, and the spread of the chosen one's, with their
 * previous line dashed.
 */
final class HealthChart implements BalanceChart {
  private static final int PALE = 60;

  @Override
  public String title() {
    return "Health after a hole";
  }

  @Override
  public void paint(ChartPainter painter, BalanceReportView view, Point size) {
    HoleChartAxes axes = new HoleChartAxes(view.report().run(), size);
    List<PlayerResult> players = view.report().players();
    StrokeAxis axis =
        StrokeAxis.upTo(
            players.stream()
                .flatMap(playerResult -> playerResult.holes().stream())
                .mapToDouble(hole -> Math.max(hole.highHealth(), hole.meanHealth()))
                .max()
                .orElse(1));
    axes.paint(painter, axis, "");
    int alpha = painter.gc().getAlpha();
    painter.gc().setAlpha(PALE * alpha / 255);
    for (Checkpoint hole : passedBy(view.chosen())) {
      double top = axes.heightOf(hole.highHealth(), axis);
      painter.box(
          ChartPainter.colour(view.colourOf(view.chosen())),
          axes.middleOf(hole.hole() - 1) - 0.4 * axes.slot(),
          top,
          0.8 * axes.slot(),
          axes.heightOf(hole.lowHealth(), axis) - top);
    }
    painter.gc().setAlpha(alpha);
    view.before(view.chosen())
        .ifPresent(
            last -> {
              painter.gc().setForeground(painter.look().colour(UiTheme.Role.FAINT_INK));
              painter.gc().setLineStyle(SWT.LINE_DASH);
              painter.gc().drawPolyline(lineOf(last, axes, axis));
              painter.gc().setLineStyle(SWT.LINE_SOLID);
            });
    for (PlayerResult playerResult : players) {
      int[] line = lineOf(playerResult, axes, axis);
      Color colour = ChartPainter.colour(view.colourOf(playerResult));
      painter.gc().setForeground(colour);
      painter.gc().setLineWidth(2);
      painter.gc().drawPolyline(line);
      for (int i = 0; i < line.length; i += 2) {
        painter.dot(colour, line[i], line[i + 1], axes.slot() > 14 ? 3 : 2);
      }
    }
  }

  @Override
  public Optional<String> tooltipAt(BalanceReportView view, Point size, Point place) {
    return new HoleChartAxes(view.report().run(), size).placeAt(place.x).map(view::healthAt);
  }

  private static List<Checkpoint> passedBy(PlayerResult playerResult) {
    return playerResult.holes().stream().filter(hole -> hole.meanHealth() > 0).toList();
  }

  private static int[] lineOf(PlayerResult playerResult, HoleChartAxes axes, StrokeAxis axis) {
    return passedBy(playerResult).stream()
        .flatMapToDouble(
            hole ->
                DoubleStream.of(
                    axes.middleOf(hole.hole() - 1), axes.heightOf(hole.meanHealth(), axis)))
        .mapToInt(place -> (int) Math.round(place))
        .toArray();
  }
}
