package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.workbench.widgets.ChartPainter;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** The share of the chosen player's runs that fail on each hole. */
final class RunFailureChart implements BalanceChart {
  @Override
  public String title() {
    return "Where runs end";
  }

  @Override
  public void paint(ChartPainter painter, BalanceReportView view, Point size) {
    HoleChartAxes axes = new HoleChartAxes(view.report().run(), size);
    List<Checkpoint> holes = view.chosen().holes();
    StrokeAxis axis =
        StrokeAxis.upTo(100 * holes.stream().mapToDouble(Checkpoint::ended).max().orElse(0));
    axes.paint(painter, axis, "%");
    for (Checkpoint hole : holes) {
      double top = axes.heightOf(100 * hole.ended(), axis);
      painter.box(
          ChartPainter.colour(view.colourOf(view.chosen())),
          axes.middleOf(hole.hole() - 1) - 0.35 * axes.slot(),
          top,
          0.7 * axes.slot(),
          axes.heightOf(0, axis) - top);
    }
  }

  @Override
  public Optional<String> tooltipAt(BalanceReportView view, Point size, Point place) {
    return new HoleChartAxes(view.report().run(), size).placeAt(place.x).map(view::endsAt);
  }
}
