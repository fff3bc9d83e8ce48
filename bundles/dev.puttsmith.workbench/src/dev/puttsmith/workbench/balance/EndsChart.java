package dev.puttsmith.workbench.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.workbench.par.Pen;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** The share of the chosen player's runs that fail on each hole. */
final class EndsChart implements Chart {
  @Override
  public String title() {
    return "Where runs end";
  }

  @Override
  public void paint(Pen pen, Reading reading, Point size) {
    HoleAxes axes = new HoleAxes(reading.report().run(), size);
    List<Checkpoint> holes = reading.chosen().holes();
    StrokeAxis axis =
        StrokeAxis.upTo(100 * holes.stream().mapToDouble(Checkpoint::ended).max().orElse(0));
    axes.paint(pen, axis, "%");
    for (Checkpoint hole : holes) {
      double top = axes.heightOf(100 * hole.ended(), axis);
      pen.box(
          Pen.colour(reading.colourOf(reading.chosen())),
          axes.middleOf(hole.hole() - 1) - 0.35 * axes.slot(),
          top,
          0.7 * axes.slot(),
          axes.heightOf(0, axis) - top);
    }
  }

  @Override
  public Optional<String> wordsAt(Reading reading, Point size, Point place) {
    return new HoleAxes(reading.report().run(), size).placeAt(place.x).map(reading::endsAt);
  }
}
